/* A runner that starts nothing and keeps its own clock, for tests of the judging core. */
#ifndef PURI_FAKE_RUNNER_H
#define PURI_FAKE_RUNNER_H

#include "judge/runner.h"

/* What the program is asked. */
struct fake_run {
    struct text input;
    size_t side; /* the number that opens the input */
    bool is_warm;
    size_t runs_before; /* of any input */
    enum actor actor;
    bool is_output_wrong; /* for a checker */
};

/* What it then does. `{0}` prints the right answer in a millisecond. */
struct behaviour {
    bool is_wrong;
    int exit_status;
    int signal;
    double seconds; /* of processor time, when it runs alone; INFINITY never ends */
    size_t memory;
    enum obstacle obstacle;
};

/* A program whose behaviour has these fields, which may look at `run`. */
#define FAKE_PROGRAM(name, ...)                                                                    \
    static struct behaviour name(const struct fake_run *run __attribute__((unused))) {             \
        return (struct behaviour){__VA_ARGS__};                                                    \
    }

struct fake_lane {
    bool is_busy;
    bool is_cancelled;
    struct step step;
    struct behaviour behaviour;
    double progress; /* towards the behaviour's seconds */
    struct run run;
};

struct fake_machine {
    struct behaviour (*program)(const struct fake_run *run);
    size_t lanes;
    bool can_run_warm;
    double start_seconds; /* that a fresh process adds */
    double crowding;      /* the share by which contention raises processor time */
    double load;          /* other people's work: the share that it adds on the wall clock */

    const struct problem *problem; /* that knows the answers; by default the plan's */
    double now;
    size_t warm_runs;
    size_t cold_runs;
    struct fake_lane busy[MOST_LANES];
    struct program programs[ACTOR_COUNT];
    bool is_building[ACTOR_COUNT];
    struct writer output;
};

/* Each program is a command, with these limits. The report is to be released. */
struct report judge_on_fake(struct fake_machine *machine, struct limits limits, struct plan plan);

#endif
