/* The bounds of prime-path, and its instance. */
#ifndef PURI_PRIME_PATH_RULES_H
#define PURI_PRIME_PATH_RULES_H

#include "base/bound.h"
#include "puri/prime_path.h"

enum {
    PRIME_PATH_DIGITS = 4,
    PRIME_PATH_LOWEST = 1000,
    PRIME_PATH_HIGHEST = 9999,
    PRIME_PATH_MOST_CASES = 100
};

static const struct bound PRIME_PATH_CASES = {"T",        N_("the number of cases"),
                                              .min = 1,   .max = PRIME_PATH_MOST_CASES,
                                              .floor = 1, .cap = 1000000};

static const struct bound PRIME_PATH_PRIME = {"prime",
                                              N_("a prime"),
                                              .min = PRIME_PATH_LOWEST,
                                              .max = PRIME_PATH_HIGHEST,
                                              .floor = PRIME_PATH_LOWEST,
                                              .cap = PRIME_PATH_HIGHEST};

struct prime_path_cases {
    size_t count;
    const puri_prime_path_pair *pairs;
};

static inline unsigned count_different_digits(unsigned one, unsigned other) {
    unsigned count = 0;
    for (; one != other; one /= 10, other /= 10) {
        count += one % 10 != other % 10;
    }
    return count;
}

#endif
