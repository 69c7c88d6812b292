/* A shape is a strategy: a choice of sizes, values, graph and terrain. Whatever it leaves at 0 is
 * drawn afresh for each item of each input, so that inputs differ in kind and not just in detail
 * (swarm testing). */
#ifndef PURI_STRATEGY_H
#define PURI_STRATEGY_H

#include "format/parse/description.h"
#include "gen/shape.h"

enum sizing {
    SIZES_ANY,
    SIZES_LEAST,
    SIZES_GREATEST, /* that the size asked for allows, as are all below */
    SIZES_ONE_FULL_CASE,
    SIZES_FIRST_GREATEST,
    SIZES_AT_ENDS,
    SIZES_THIN,
    SIZES_MANY_CASES,
    SIZES_LARGE_THEN_SMALL,
    SIZES_SPARSE,
    SIZES_DENSE,
    SIZES_RELAXED /* anything, after an attempt has failed */
};

/* The part of an item's bounds that is used. */
enum window {
    WINDOW_ANY,
    WINDOW_WHOLE,
    WINDOW_TINY,
    WINDOW_SMALL,
    WINDOW_TOP,
    WINDOW_BOTTOM,
    WINDOW_SOMEWHERE
};

enum pattern {
    PATTERN_ANY,
    PATTERN_RANDOM,
    PATTERN_EQUAL,
    PATTERN_RISING,
    PATTERN_FALLING,
    PATTERN_PERIODIC,
    PATTERN_FEW,
    PATTERN_OUTLIER,
    PATTERN_ENDS,
    PATTERN_MIRRORED, /* a peak, or a palindrome */
    PATTERN_RUNS,
    PATTERN_MAGNITUDES,
    PATTERN_LEAST,
    PATTERN_GREATEST,
    PATTERN_BALANCED /* of letters only */
};

enum topology {
    TOPOLOGY_ANY,
    TOPOLOGY_RANDOM,
    TOPOLOGY_PATH,
    TOPOLOGY_STAR,
    TOPOLOGY_CATERPILLAR,
    TOPOLOGY_BINARY,
    TOPOLOGY_DEEP,
    TOPOLOGY_PIECES,
    TOPOLOGY_REPEATS,
    /* These fix the order, labels and weights too: see make_hard_edges.c. */
    TOPOLOGY_LONG_PATH,
    TOPOLOGY_RISING_PATH,
    TOPOLOGY_FALLING_PATH,
    TOPOLOGY_SHORTCUTS,
    TOPOLOGY_DIAMONDS,
    TOPOLOGY_HUBS
};

/* How the two numbers of a pair depend on each other, or a pattern on the text that it is sought
 * in. */
enum link {
    LINK_NONE,
    LINK_ALIGNED,
    LINK_CHAINED_UP,
    LINK_CHAINED_DOWN,
    LINK_WIDE,
    LINK_NESTED_WORD,
    LINK_NEAR_MATCH,
    LINK_FULL_MATCH
};

struct strategy {
    enum sizing sizing;
    enum window window;
    enum pattern pattern;
    enum topology topology;
    int terrain; /* an enum terrain, plus 1 */
    enum link link;
};

static inline bool is_chained(const struct strategy *strategy) {
    return strategy->link == LINK_CHAINED_UP || strategy->link == LINK_CHAINED_DOWN;
}

/* The shapes that suit a description, ended by a zeroed one. Their ranges of sizes are left open.
 */
struct shape *shapes_for(const struct description *description, struct arena *arena);

const struct strategy *strategy_of(const struct shape *shape);

/* Whether the shape catches slow programs, and so is tried even where the largest input is large.
 */
bool tests_speed(const struct shape *shape);

/* Whether it is minimum, maximum or random, which may take the whole byte budget. */
bool is_main_shape(const struct shape *shape);

bool is_mixed_shape(const struct shape *shape);

#endif
