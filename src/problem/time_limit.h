/* The time limit of a package that states none, which its judge derives from an accepted program.
 */
#ifndef PURI_TIME_LIMIT_H
#define PURI_TIME_LIMIT_H

#include "judge/problem.h"
#include "os/status.h"

/* Times the reference on the secret tests, and raises the default limit, with a note, if the
 * package's multiple of that is more. Any other problem stays as it is. Trouble is reported here.
 */
enum exit_status derive_time_limit(struct problem *problem, bool is_guarded);

#endif
