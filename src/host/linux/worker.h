/* puri's side of one worker; worker_pool.h has the theory. A call that returns false has left a
 * fault in the worker's memory. */
#ifndef PURI_WORKER_H
#define PURI_WORKER_H

#include "base/writer.h"
#include "host/linux/worker_memory.h"
#include "os/status.h"

struct worker {
    struct worker_memory *memory;
    int line;     /* a socket, which is readable once a request has been served */
    int far_line; /* the worker's end, until it has been forked */
};

/* False, with errno set, if the machine refuses. The worker may be closed either way. */
bool worker_open(struct worker *worker);
void worker_close(struct worker *worker);

/* Copies the job, for all runs from now on. */
bool worker_assign(const struct worker *worker, const struct job *job);

/* Writes over the last word of the job, with one that is no longer than that was at first. */
void worker_set_last_word(const struct worker *worker, struct text word);

bool worker_begin(const struct worker *worker, struct text input, struct allowance allowance);
bool worker_wait(const struct worker *worker);
/* The run is still to be waited for. */
void worker_cancel(const struct worker *worker);

struct run worker_run(const struct worker *worker);
struct fault worker_fault(const struct worker *worker);

/* Ends the warm server that the worker keeps, if any. No run may be under way. */
void worker_end_server(const struct worker *worker);

/* What the last run wrote. An output is read up to one byte past the allowance. */
bool worker_read_output(const struct worker *worker, struct writer *output);
struct text worker_errors(const struct worker *worker);

/* Complains, and returns EXIT_FAULT. */
enum exit_status report_fault(struct fault fault, const char *program);

#endif
