/* Named families of inputs, and the sizes at which they are tried. */
#ifndef PURI_SHAPE_H
#define PURI_SHAPE_H

#include "base/arena.h"
#include "base/bound.h"
#include "gen/random.h"

#include <string.h>

/* What a generator works with. */
struct maker {
    struct random *random;
    struct arena *arena;
    size_t size; /* within the problem's `size` bound and the shape's own range */
    int variant; /* the shape's, so that one function can serve several shapes */
};

/* One way, from 1, of one of the problem's mistakes. */
struct trap {
    const char *mistake;
    uint8_t way;
};

/* An input is made again until it is legal in the contest. */
struct shape {
    const char *name;
    const char *purpose; /* N_: what it looks like, and which mistake it catches */
    void (*make)(const struct maker *maker, void *instance);
    int variant;
    size_t smallest; /* the sizes that it takes; 0 leaves the problem's own limit */
    size_t largest;
    const char *described; /* in place of `make`: the shape of the problem's description */
    struct trap trap;      /* optional: it is also made again, for a while, until that shows */
};

/* A size in the judge's suite, at which every shape that takes it is made with seeds 1 to `seeds`.
 */
struct suite_size {
    size_t size;
    unsigned seeds;
};

/* The list ends with a zeroed item. */
static inline size_t count_shapes(const struct shape *shapes) {
    size_t count = 0;
    while (shapes[count].name) {
        count++;
    }
    return count;
}

/* NULL if none has this name. */
static inline const struct shape *find_shape(const struct shape *shapes, const char *name) {
    while (shapes->name && strcmp(shapes->name, name) != 0) {
        shapes++;
    }
    return shapes->name ? shapes : NULL;
}

/* Whether the two differ only in their names and sizes. */
static inline bool are_made_alike(const struct shape *one, const struct shape *other) {
    if (one->described && other->described) {
        return strcmp(one->described, other->described) == 0;
    }
    return one->make && one->make == other->make && one->variant == other->variant;
}

static inline size_t shape_smallest(const struct bound *sizes, const struct shape *shape) {
    return shape->smallest != 0 ? shape->smallest : (size_t)sizes->min;
}

static inline size_t shape_largest(const struct bound *sizes, const struct shape *shape) {
    return shape->largest != 0 ? shape->largest : (size_t)sizes->max;
}

static inline bool shape_takes(const struct bound *sizes, const struct shape *shape, size_t size) {
    return size >= shape_smallest(sizes, shape) && size <= shape_largest(sizes, shape);
}

#endif
