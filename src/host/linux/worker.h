/* puri's side of one worker; worker_pool.h has the theory. A call that returns false has left a
 * fault, which worker_fault gives. */
#ifndef PURI_WORKER_H
#define PURI_WORKER_H

#include "base/writer.h"
#include "host/linux/job.h"
#include "os/status.h"

/* Each worker keeps to one job, since a change of job costs more than a run. */
enum role {
    ROLE_BUILDS,
    ROLE_COLD_RUNS,
    ROLE_WARM_RUNS,
    /* Only for a user's own problem. */
    ROLE_COLD_REFERENCE,
    ROLE_WARM_REFERENCE,
    ROLE_GENERATOR,
    ROLE_VALIDATOR,
    ROLE_CHECKER,
    ROLE_COUNT
};

static inline bool is_warm_role(enum role role) {
    return role == ROLE_WARM_RUNS || role == ROLE_WARM_REFERENCE;
}

struct worker {
    struct worker_memory *memory; /* known only inside linux/ */
    int line;                     /* a socket, which is readable once a request has been served */
    int far_line;                 /* the worker's end, until it has been forked */
};

/* False, with errno set, if the machine refuses. The worker may be closed either way. */
bool worker_open(struct worker *worker);
void worker_close(struct worker *worker);

/* Copies the job, for all runs from now on. */
bool worker_assign(const struct worker *worker, const struct job *job);

/* The worker's copy, whose strings may be written over between runs. */
const struct job *worker_job(const struct worker *worker);

/* Writes over the last word of the job, with one that is no longer than that was at first. */
void worker_set_last_word(const struct worker *worker, struct text word);

bool worker_begin(const struct worker *worker, struct text input, struct allowance allowance);
bool worker_wait(const struct worker *worker);
/* The run is still to be waited for. */
void worker_cancel(const struct worker *worker);

struct run worker_run(const struct worker *worker);
struct host_fault worker_fault(const struct worker *worker);

/* Ends the warm server that the worker keeps, if any. No run may be under way. */
void worker_end_server(const struct worker *worker);

/* What the last run wrote. An output is read up to one byte past the allowance. */
bool worker_read_output(const struct worker *worker, struct writer *output);
struct text worker_errors(const struct worker *worker);

/* Complains, and returns EXIT_FAULT. */
enum exit_status report_fault(struct host_fault fault, const char *program);

#endif
