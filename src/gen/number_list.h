/* What problems about a list of numbers share: counting through lists, and shrinking them. */
#ifndef PURI_NUMBER_LIST_H
#define PURI_NUMBER_LIST_H

#include "gen/shrink.h"

#include <stdint.h>

/* List number `*index` among those of `count` numbers from `least` to `greatest`. Past the last it
 * returns NULL and counts them off `*index`, ready for the next family of lists. */
int32_t *list_enumerate(struct arena *arena, uint64_t *index, size_t count, int32_t least,
                        int32_t greatest);

/* The shrinkers replace `*numbers` with a changed copy. */

/* Drops halves, then quarters, down to each number. */
bool shrink_list_length(struct shrink *shrink, const int32_t **numbers, size_t *count);

/* Moves a number towards `simplest`, together with all that equal it. */
bool shrink_list_equals(struct shrink *shrink, const int32_t **numbers, size_t count,
                        int32_t simplest);

/* Moves a single number towards `simplest`. */
bool shrink_list_number(struct shrink *shrink, const int32_t **numbers, size_t count,
                        int32_t simplest);

#endif
