/* Which inputs a user's reference, which may be a brute force, is asked about.
 *
 * What an input costs it depends on the shape as well as the length, so each shape has its own
 * record. Slow runs come out of one budget, and only the suite's cases may spend that knowingly.
 *
 * A reference may instead be quick, and hang on inputs that are illegal. Then nothing is beyond its
 * reach, and it is not waited for. That shows when it has run out of time on a modest input, been
 * quick on a heavier one, and never been merely slow. */
#ifndef PURI_REFERENCE_REACH_H
#define PURI_REFERENCE_REACH_H

#include "judge/trial.h"

/* Weights of inputs, by length and then by their first bytes; 0 where there has been none. */
struct reach_record {
    uint64_t heaviest_quick;
    uint64_t lightest_slow;
    uint64_t heaviest_managed;
    uint64_t lightest_unmanaged;
    uint64_t lightest_stuck; /* of those, with no large number to count up to */
    size_t stuck_size;
};

struct reference_reach {
    double limit;       /* the reference's, in seconds */
    double slow_budget; /* what is left of it */
    double slowest_answer;
    bool has_been_slow; /* on a small input that it got through */
    size_t time_outs;
    bool has_passed_stuck; /* it was quick on an input heavier than one that it was stuck on */
    double start_seconds;  /* that its first answer took */
    struct reach_record overall;
    struct reach_record of_shape[MOST_SHAPES + 1]; /* the last is for enumerated inputs */
};

static inline bool reference_hangs(const struct reference_reach *reach) {
    return reach->has_passed_stuck && !reach->has_been_slow;
}

/* As a brute force does before it is stuck. A hang goes from no time straight to the limit. */
bool reference_slows_down(const struct reference_reach *reach);

/* How long the reference may take on this case. */
double reach_seconds(const struct reference_reach *reach, const struct trial *trial);

/* The same for the first time of asking: it may be less, or 0 if asking is not worth it. */
double reach_first_seconds(const struct reference_reach *reach, const struct trial *trial);

/* Whether a case that it has not managed may only be too much for a brute force. Such a case is
 * still run, for crashes and the limits. */
bool may_be_merely_slow(const struct reference_reach *reach, const struct trial *trial);

/* Whether it has got through an input at least as heavy. */
bool reach_has_managed(const struct reference_reach *reach, const struct trial *trial);

/* A run is not managed if it was short of time, memory or stack. */
void reach_note(struct reference_reach *reach, const struct trial *trial, const struct run *run,
                bool is_managed);

#endif
