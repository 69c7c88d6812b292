/* The bounds and the instance of digit-swap. */
#ifndef PURI_DIGIT_SWAP_RULES_H
#define PURI_DIGIT_SWAP_RULES_H

#include "base/bound.h"

enum {
    DIGIT_SWAP_MOST_DIGITS = 7,
    DIGIT_SWAP_DIGITS_CAP = 9,
    DIGIT_SWAP_MOST_SWAPS = 10,
    DIGIT_SWAP_IMPOSSIBLE = -1
};

static const struct bound DIGIT_SWAP_NUMBER = {
    "N",        N_("the number N"), .min = 1,          .max = 1000000,
    .floor = 1, .cap = 999999999,   .drawn = 999999999};

/* Follows from the bound above; it is what --size means. */
static const struct bound DIGIT_SWAP_DIGITS = {"digits",   N_("the number of digits"),
                                               .min = 1,   .max = DIGIT_SWAP_MOST_DIGITS,
                                               .floor = 1, .cap = DIGIT_SWAP_DIGITS_CAP};

static const struct bound DIGIT_SWAP_SWAPS = {"K",         N_("the number of swaps"),
                                              .min = 1,    .max = DIGIT_SWAP_MOST_SWAPS,
                                              .floor = 1,  .cap = 1000000,
                                              .drawn = 100};

struct digit_swap_instance {
    int32_t number;
    size_t swap_count;
};

#endif
