/* The bounds of sushi. */
#ifndef PURI_SUSHI_RULES_H
#define PURI_SUSHI_RULES_H

#include "base/bound.h"

enum {
    SUSHI_MOST_PLATES = 30000,
    SUSHI_MOST_KINDS = 3000,
    SUSHI_LONGEST_RUN = 3000,
    SUSHI_PLATES_CAP = 20000000
};

static const struct bound SUSHI_PLATES = {"N",        N_("the number of plates"),
                                          .min = 2,   .max = SUSHI_MOST_PLATES,
                                          .floor = 1, .cap = SUSHI_PLATES_CAP};

static const struct bound SUSHI_KINDS = {
    "d", N_("the number of kinds"), .min = 2, .max = SUSHI_MOST_KINDS, .floor = 1, .cap = 1000000};

static const struct bound SUSHI_RUN = {"k",        N_("the length of the run"),
                                       .min = 2,   .max = SUSHI_LONGEST_RUN,
                                       .floor = 1, .cap = SUSHI_PLATES_CAP};

static const char SUSHI_COUPON[] = N_("the coupon's kind");
static const char SUSHI_PLATE[] = N_("a plate's kind");

/* A range that the input itself sets. */
static inline struct bound sushi_up_to(const char *name, size_t highest) {
    const long long max = (long long)highest;
    return (struct bound){.name = name, .min = 1, .max = max, .floor = 1, .cap = max, .drawn = max};
}

#endif
