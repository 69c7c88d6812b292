/* Arithmetic on ranges of 64-bit integers. The result holds every result of members of the
 * operands, and is one number if they are. What would overflow stops at the nearest end. */
#ifndef PURI_RANGE_H
#define PURI_RANGE_H

#include "memory/hash_table.h"

#include <limits.h>

struct range {
    long long low;
    long long high;
};

/* A truth is 1 or 0. */
enum operation {
    /* These have no operands, and are left to `estimate`. */
    CONSTANT,
    VALUE,
    LENGTH,
    POSITION,
    ANSWER,
    AGGREGATE,

    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE, /* towards zero; by zero it gives 0 */
    REMAINDER,
    POWER,
    LESSER,
    GREATER,
    PAIR, /* a hash of both */
    IS_PRIME,
    IS_LESS,
    IS_AT_MOST,
    IS_EQUAL,
    IS_UNEQUAL,
    ARE_BOTH,
    IS_EITHER
};

static const struct range ANY_NUMBER = {LLONG_MIN, LLONG_MAX};

static inline struct range just(long long value) {
    return (struct range){value, value};
}

static inline bool is_single(struct range range) {
    return range.low == range.high;
}

static inline long long lesser(long long one, long long other) {
    return one < other ? one : other;
}

static inline long long greater(long long one, long long other) {
    return one > other ? one : other;
}

static inline long long clamped(long long value, struct range range) {
    return greater(range.low, lesser(value, range.high));
}

/* high - low, which may not fit a signed number. */
static inline uint64_t width_of(struct range range) {
    return (uint64_t)range.high - (uint64_t)range.low;
}

static inline long long above(long long value, uint64_t distance) {
    const uint64_t sum = (uint64_t)value + distance;
    return (long long)sum;
}

long long plus(long long one, long long other);
long long minus(long long one, long long other);
long long times(long long one, long long other);
long long power(long long base, long long exponent);

struct range combine(enum operation operation, struct range left, struct range right);

#endif
