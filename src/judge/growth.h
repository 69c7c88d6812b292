/* How a program's time or memory grows with its input, worked out from runs at several sizes. */
#ifndef PURI_GROWTH_H
#define PURI_GROWTH_H

#include "judge/verdict.h"

enum { MOST_SAMPLES = 24 };

struct sample {
    size_t size;
    size_t length; /* of the input */
    double cost;   /* seconds or megabytes; where it did not finish, a lower bound */
    enum verdict verdict;
    bool is_checked; /* there was an answer to compare with */
};

static inline bool sample_is_finished(const struct sample *sample) {
    return verdict_is_of_answer(sample->verdict);
}

enum trend {
    TREND_UNMEASURED, /* or the samples say nothing of the failure */
    TREND_UNCLEAR,    /* the samples fit nothing below */
    TREND_POWER,      /* the only one with figures */
    TREND_EXPLOSIVE,  /* steeper than any power that a program is likely to have */
    TREND_SUDDEN,     /* from next to nothing to no end, between two close sizes */
    TREND_ALWAYS,     /* even the smallest size does not finish */
    TREND_UNRELATED   /* a size beyond one that failed finishes with ease */
};

struct growth {
    const char *shape;
    bool is_of_memory;
    double limit;
    size_t full_size; /* the shape's largest */
    size_t full_length;
    struct sample samples[MOST_SAMPLES]; /* in rising size, from the shape's smallest */
    size_t count;
    bool is_stand_in;       /* the failure is not of this shape */
    bool is_failure_small;  /* or it came before any case had passed */
    double least_full_cost; /* the failure's, if it is of this shape and about full size; else 0 */

    enum trend trend;
    double exponent;
    bool is_against_size; /* and not the input's cells or items, which do not grow with it */
    double times_over;    /* the cost at full size, to the limit; at least 1 */
};

/* Whether it was stopped for the cost that is being measured. */
static inline bool sample_has_overrun(const struct growth *growth, const struct sample *sample) {
    return sample->verdict == (growth->is_of_memory ? VERDICT_MLE : VERDICT_TLE);
}

/* The cost less that of starting, or 0 if noise could explain the difference. */
double net_cost(const struct growth *growth, const struct sample *sample);

/* Sets the trend and its figures. */
void growth_conclude(struct growth *growth);

#endif
