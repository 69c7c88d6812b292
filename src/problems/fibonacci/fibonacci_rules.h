/* The bounds and the constants of fibonacci. */
#ifndef PURI_FIBONACCI_RULES_H
#define PURI_FIBONACCI_RULES_H

#include "base/bound.h"

enum { FIBONACCI_MODULUS = 1000000, FIBONACCI_PERIOD = 1500000, FIBONACCI_MOST_DIGITS = 19 };

static const struct bound FIBONACCI_DIGITS = {
    "digits",   N_("the number of digits"), .min = 1,        .max = FIBONACCI_MOST_DIGITS,
    .floor = 1, .cap = 100000000,           .drawn = 1000000};

/* The contest's range. Beyond the contest n may be 0, and only its digits are limited. */
static const struct bound FIBONACCI_INDEX = {"n", N_("the index n"), .min = 1,
                                             .max = 1000000000000000000};

static const char FIBONACCI_DIGIT[] = N_("a digit of n");

#endif
