/* puri's side of one runner; crew.h has the theory. A call that returns false has recorded a fault
 * of puri's or the machine's in the runner's run. */
#ifndef PURI_RUNNER_H
#define PURI_RUNNER_H

#include "base/writer.h"
#include "judge/desk.h"
#include "os/status.h"

#include "base/arena.h"

struct runner {
    struct desk *desk;
    int line;           /* a socket: one byte asks for a run, and one says that it is over */
    int far_line;       /* the runner's end, until it has been forked */
    const char *folder; /* where its cases may write */
};

/* False, with errno set, if the machine refuses. The runner may be closed either way. */
bool runner_open(struct runner *runner);
void runner_close(struct runner *runner);

/* Copies the job, for all runs from now on. */
bool runner_assign(const struct runner *runner, const struct job *job);

/* A run that is still going at this time is stopped. Any thread may call it, at any time. */
void runner_give_up_at(const struct runner *runner, double time);

bool runner_begin(const struct runner *runner, struct text input, size_t output_allowance);
bool runner_wait(const struct runner *runner);

/* What the last run wrote. An output is read up to one byte past the allowance. */
bool runner_read_output(const struct runner *runner, struct writer *output);
struct text runner_errors(const struct runner *runner);

/* Complains of the run's `failed_step`, and returns EXIT_FAULT. */
enum exit_status report_run_fault(const struct run *run, const char *program);

#endif
