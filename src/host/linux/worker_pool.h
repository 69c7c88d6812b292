/* The processes that run other people's programs.
 *
 * Theory of operation. Before it makes any input, puri forks a keeper, and the keeper forks three
 * workers for each core: one for compilers, one for fresh processes and one that keeps a warm
 * server. The programs of a user's own problem get more. They stay small, which keeps a start cheap
 * and a program's peak memory honest, since a child's peak begins at its parent's.
 *
 *     puri ---- keeper ---- worker ---- the program, and whatever it starts
 *       '---- shared memory ---'
 *
 * puri writes a job and an input, and wakes a worker. The worker starts the program under the
 * guards, watches its time and memory, kills all that it leaves behind, and reports what happened.
 * A worker never judges: its report tells the program's doings from its own faults, and puri turns
 * the first into a verdict and the second into exit status 3.
 *
 * A warm server (host/warm/) is an interpreter that runs the program once for each byte that it
 * reads from descriptor 4, on the same standard streams, rewound. It writes one byte to descriptor
 * 5 when it is ready, and after each case another, which is 0 if the program would have exited with
 * 0. It may instead exit as the program would. A case must see what a fresh process sees, so at any
 * moment a server may decline a program that could tell the difference, by exiting with
 * WARM_DECLINED_STATUS. It is under the same guards and the same watch, and is started anew after
 * it has ended or been stopped.
 *
 * The keeper only waits for puri to go. However that happens, even by SIGKILL, it then kills every
 * process below it and removes the scratch folder. Orphans are handed to the worker or the keeper,
 * not to init, so neither setsid nor a double fork takes a process out of their reach. */
#ifndef PURI_WORKER_POOL_H
#define PURI_WORKER_POOL_H

#include "base/arena.h"
#include "host/linux/worker.h"

struct lane_workers {
    struct worker of_role[ROLE_COUNT];
    const char *folder; /* where its cases may write */
};

struct worker_pool {
    size_t size;  /* in lanes, one to a core */
    size_t roles; /* the first so many have a worker in each lane */
    struct lane_workers lanes[MOST_LANES];
    const char *scratch;
    struct arena arena;
};

/* Says which guards this kernel lacks. One pool at a time. A fault is reported here; the pool is to
 * be stopped either way. */
enum exit_status pool_start(struct worker_pool *pool, bool is_guarded, bool with_helpers);

/* Returns once no process and no scratch file is left. Ctrl-C does the same on its way out. */
void pool_stop(struct worker_pool *pool);

/* A new folder inside the scratch folder, or NULL after a complaint. */
const char *pool_make_folder(struct worker_pool *pool, const char *purpose, size_t number);

#endif
