/* The life of a worker process; worker_pool.h has the theory. */
#ifndef PURI_WORKER_LOOP_H
#define PURI_WORKER_LOOP_H

#include "host/linux/launch.h"
#include "host/linux/worker_memory.h"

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

/* `{0}` turns them all off. */
struct guards {
    int landlock; /* the version to use */
    bool has_seccomp;
    bool drops_privileges;
};

/* Serves each request that comes down the line. It expects every signal to be blocked. */
_Noreturn void serve_requests(struct worker_memory *memory, int line, enum role role,
                              struct guards guards);

#endif
