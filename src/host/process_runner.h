/* The runner whose lanes are sandboxed Linux processes: a fresh one for a case, or a warm server
 * where the toolchain has one. */
#ifndef PURI_PROCESS_RUNNER_H
#define PURI_PROCESS_RUNNER_H

#include "host/program.h"
#include "judge/runner.h"

struct process_runner {
    struct runner runner;
    const struct worker_pool *pool;
    const struct worker *busy[MOST_LANES]; /* NULL in a lane that is free */
    enum actor actors[MOST_LANES];
    struct program *programs[ACTOR_COUNT];
    size_t turn;
    struct writer output;
    bool has_dev_link;
    struct fault fault;
};

/* One at a time, for a program that is built, or NULL, and the setup's assistants. False after a
 * fault; it is to be closed either way.
 */
bool process_runner_open(struct process_runner *self, const struct run_setup *setup,
                         struct program *program);

void process_runner_close(struct process_runner *self);

/* One run, outside any judging. The outcome's texts live in the arena, and are void after a fault.
 */
struct fault run_step(const struct run_setup *setup, struct program *program,
                      const struct step *step, struct arena *arena, struct outcome *outcome);

#endif
