/* Which inputs a user's reference, which may be a brute force, is asked about.
 *
 * What an input costs it depends on the shape as well as the length, so each shape has its own
 * record. Slow runs come out of one budget, and only the suite's cases may spend that knowingly. */
#ifndef PURI_REFERENCE_REACH_H
#define PURI_REFERENCE_REACH_H

#include "judge/trial.h"

/* Weights of inputs, by length and then by their first bytes; 0 where there has been none. */
struct reach_record {
    uint64_t heaviest_quick;
    uint64_t lightest_slow;
    uint64_t heaviest_managed;
    uint64_t lightest_unmanaged;
};

/* Start with the first two fields set and the rest 0. */
struct reference_reach {
    double limit;       /* the reference's, in seconds */
    double slow_budget; /* what is left of it */
    bool has_run;
    double start_seconds; /* that its first answer took */
    struct reach_record overall;
    struct reach_record of_shape[MOST_SHAPES + 1]; /* the last is for enumerated inputs */
};

bool reach_is_worth_asking(const struct reference_reach *reach, const struct trial *trial);

/* How long the reference may take on this case. */
double reach_seconds(const struct reference_reach *reach, const struct trial *trial);

/* Whether it has got through an input at least as heavy. */
bool reach_has_managed(const struct reference_reach *reach, const struct trial *trial);

void reach_note(struct reference_reach *reach, const struct trial *trial, const struct run *run);

#endif
