/* Counts through lists of numbers. */
#ifndef PURI_NUMBER_LIST_H
#define PURI_NUMBER_LIST_H

#include "base/arena.h"

#include <stdint.h>

/* List number `*index` among those of `count` numbers from `least` to `greatest`. Past the last it
 * returns NULL and counts them off `*index`, ready for the next family of lists. */
int32_t *list_enumerate(struct arena *arena, uint64_t *index, size_t count, int32_t least,
                        int32_t greatest);

#endif
