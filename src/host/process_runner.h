/* The runner whose lanes are sandboxed Linux processes: a fresh one for a case, or a warm server
 * where the toolchain has one. */
#ifndef PURI_PROCESS_RUNNER_H
#define PURI_PROCESS_RUNNER_H

#include "host/run_setup.h"
#include "judge/runner.h"

/* Gives the plan its problem, its lanes, and a program or NULL for each actor. A fault of the
 * runner's own is reported here. The report is to be released either way. */
enum exit_status carry_out(struct run_setup *setup, struct program *const *programs,
                           struct plan *plan, struct observer observer, struct report *report);

#endif
