/* One program on one input. */
#ifndef PURI_TRIAL_H
#define PURI_TRIAL_H

#include "judge/program.h"
#include "judge/test_case.h"
#include "judge/verdict.h"

/* Start from `{0}`. It can be used for case after case. */
struct trial {
    struct origin origin;
    struct writer input;
    struct writer expected;
    struct writer output;
    struct writer errors;
    struct run run;
    enum verdict verdict;
    puri_error objection; /* for WA and PE */
};

/* Judges the trial's input, on a runner that has been assigned the program. */
void trial_hold(struct trial *trial, const struct tooling *problem, const struct program *program,
                const struct runner *runner);

static inline bool trial_has_verdict(const struct trial *trial) {
    return !trial->run.failed_step && trial->run.ending != STOPPED_ON_REQUEST;
}

void trial_swap(struct trial *one, struct trial *other);
void trial_release(struct trial *trial);

#endif
