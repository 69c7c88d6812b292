/* Says what went wrong with a program of a user's own problem, which is no verdict on the other. */
#ifndef PURI_MISHAP_H
#define PURI_MISHAP_H

#include "host/program.h"
#include "judge/assistants.h"

/* `dropped` is how many inputs it refused, where that is the trouble; else 0. Returns EXIT_USAGE.
 */
enum exit_status report_mishap(const struct run_setup *setup, const struct mishap *mishap,
                               size_t dropped);

#endif
