/* The solver of median a batch at a time, so that a long answer need never be held whole. */
#ifndef PURI_RUNNING_MEDIAN_H
#define PURI_RUNNING_MEDIAN_H

#include "problems/median/fast/median_tally.h"

/* The least item is items[1], and items[i] is no greater than items[2 * i] and items[2 * i + 1]. */
struct heap {
    int32_t *items;
    size_t count;
};

/* No value in the lower half exceeds any in the upper. The lower has as many values or one more, so
 * its greatest is the median. It holds them mirrored, which brings that one to the top. */
struct median_heaps {
    struct heap lower;
    struct heap upper;
};

struct running_median {
    struct median_tally *tally; /* where it can hold the values; else NULL */
    struct median_heaps heaps;
};

/* Looks over all the values that will arrive. False if memory has run out. */
bool running_median_open(struct running_median *running, const int32_t *values, size_t count,
                         struct arena *arena);

/* Takes the next values, and gives the median after each. `medians` may be `values`. */
void running_median_add(struct running_median *running, const int32_t *values, size_t count,
                        int32_t *medians);

#endif
