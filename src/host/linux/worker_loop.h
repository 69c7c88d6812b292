/* The life of a worker process; worker_pool.h has the theory. */
#ifndef PURI_WORKER_LOOP_H
#define PURI_WORKER_LOOP_H

#include "host/linux/launch.h"
#include "host/linux/worker.h"
#include "host/linux/worker_memory.h"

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
