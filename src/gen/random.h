/* Seeded random numbers (SplitMix64), the same on every machine.
 *
 * C leaves the order of operands, arguments and initialisers to the compiler, so draw at most once
 * in a statement, and use no floating point and no qsort with ties. */
#ifndef PURI_RANDOM_H
#define PURI_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct random {
    uint64_t state; /* any value is a good seed */
};

uint64_t random_next(struct random *random);

/* The same seed gives unrelated streams for different names. */
struct random random_named(uint64_t seed, const char *name);

/* From 0 to count - 1. */
size_t random_below(struct random *random, size_t count);

/* From `low` to `high`, both included. */
long long random_between(struct random *random, long long low, long long high);
size_t random_size(struct random *random, size_t low, size_t high);

/* Like random_between, but half the time at or next to an end, where mistakes live. */
long long random_edgy(struct random *random, long long low, long long high);

bool random_percent(struct random *random, unsigned percent);
char random_letter(struct random *random, const char *letters);
void random_shuffle(struct random *random, void *items, size_t count, size_t item_size);

#endif
