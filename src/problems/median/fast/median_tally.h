/* A running median of 16-bit values, from a count of each value's copies. */
#ifndef PURI_MEDIAN_TALLY_H
#define PURI_MEDIAN_TALLY_H

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

struct median_tally;

bool median_tally_holds(const int32_t *values, size_t count);

/* An empty tally, to which `first` will be added first. NULL if memory has run out. */
struct median_tally *median_tally_new(int32_t first, struct arena *arena);

void median_tally_add(struct median_tally *tally, const int32_t *values, size_t count,
                      int32_t *medians);

#endif
