/* Picks one simplification out of a numbered menu. A shrink hook offers its choices in a fixed
 * order, coarsest first, as `return shrink_a(...) || shrink_b(...)`: each call either owns the step
 * that is wanted, applies it and returns true, or counts its choices off and returns false.
 *
 * Every choice must make the input strictly simpler, so that shrinking ends. */
#ifndef PURI_SHRINK_H
#define PURI_SHRINK_H

#include "base/annotations.h"
#include "base/arena.h"

#include <stdbool.h>

struct shrink {
    size_t step; /* among the choices not yet counted off */
    struct arena *arena;
};

/* Consecutive items. */
struct span {
    size_t first;
    size_t count;
};

/* Offers `count` choices, and says which one was picked. */
bool shrink_among(struct shrink *shrink, size_t count, size_t *picked);

/* Offers a single choice. */
bool shrink_once(struct shrink *shrink);

/* Offers `count` items in pieces of `length`. */
bool shrink_piece(struct shrink *shrink, size_t count, size_t length, struct span *piece);

/* The length of the coarsest pieces of `count` items: a power of two, about half of them. */
size_t coarsest_piece(size_t count);

/* Offers halves, then quarters, and so on down to each single item. */
bool shrink_span(struct shrink *shrink, size_t count, struct span *span);

/* Offers to move `value` all the way to `simplest`, then half way, and so on down to one step. */
bool shrink_number(struct shrink *shrink, long long *value, long long simplest);
bool shrink_size(struct shrink *shrink, size_t *value, size_t simplest);

/* A copy of an array without the span; `*count` becomes the number of items left. */
NEVER_NULL void *shrink_without(struct shrink *shrink, const void *items, size_t *count,
                                size_t item_size, struct span span);

#endif
