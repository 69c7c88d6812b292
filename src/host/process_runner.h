/* The runner whose lanes are sandboxed Linux processes: a fresh one for a case, or a warm server
 * where the toolchain has one. */
#ifndef PURI_PROCESS_RUNNER_H
#define PURI_PROCESS_RUNNER_H

#include "host/run_setup.h"
#include "judge/runner.h"

/* One at a time. There is a program, or NULL, for each actor. */
NEVER_NULL struct process_runner *process_runner_open(struct run_setup *setup,
                                                      struct program *const *programs);

const struct runner *process_runner_interface(const struct process_runner *self);

/* Ends what is under way, and reports the fault if there has been one. */
enum exit_status process_runner_close(struct process_runner *self);

#endif
