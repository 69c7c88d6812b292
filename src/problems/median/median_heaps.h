/* A running median of any values, from a heap for each half. */
#ifndef PURI_MEDIAN_HEAPS_H
#define PURI_MEDIAN_HEAPS_H

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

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

/* For `count` values in all. False if memory has run out. */
bool median_heaps_open(struct median_heaps *heaps, size_t count, struct arena *arena);

void median_heaps_add(struct median_heaps *heaps, const int32_t *values, size_t count,
                      int32_t *medians);

#endif
