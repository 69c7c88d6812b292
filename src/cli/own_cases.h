/* A suite of the user's own files. Each is read as people save it, held to the contest's bounds,
 * and respelt in the exact layout, so that no program is blamed for a file's faults. Trouble is
 * reported here, and the suite may be released either way. */
#ifndef PURI_OWN_CASES_H
#define PURI_OWN_CASES_H

#include "judge/suite.h"
#include "os/status.h"
#include "tooling/tooling.h"

enum exit_status suite_of_file(const struct tooling *problem, const char *path,
                               struct suite *suite);

/* An answer file that disagrees with puri earns a warning, and programs are held to puri's answer.
 */
enum exit_status suite_of_folder(const struct tooling *problem, const char *folder,
                                 struct suite *suite);

#endif
