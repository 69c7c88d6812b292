/* Whatever can build and run programs, and the loop that serves a judging with it. A runner reports
 * facts, never verdicts. It is opened and closed by the module that implements it. */
#ifndef PURI_RUNNER_H
#define PURI_RUNNER_H

#include "judge/judging.h"

enum arrival { ARRIVAL_OUTCOME, ARRIVAL_BUILD, ARRIVAL_NOTHING, ARRIVAL_FAULT };

/* A runner keeps the cause of a fault, which is its own and never the program's. */
struct runner {
    void *self;
    bool (*start)(void *self, const struct step *step); /* a build or a run; false after a fault */
    void (*cancel)(void *self, size_t lane);
    /* Fills in one of the two. The outcome's texts last until the next call. */
    enum arrival (*wait)(void *self, double until, struct outcome *outcome,
                         struct build_outcome *built);
    double (*now)(void *self);
};

/* Is shown the report so far, whenever it may have changed. */
struct observer {
    void (*show)(void *context, const struct report *report);
    void *context;
};

/* Carries out the plan. False after a fault of the runner's. The report is to be released either
 * way. */
bool judge_with(const struct runner *runner, const struct plan *plan, struct observer observer,
                struct report *report);

#endif
