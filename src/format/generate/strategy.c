#include "format/generate/strategy.h"

#include "gen/terrain.h"
#include "memory/must.h"

/* What a description must have for a shape to make a difference. */
enum need {
    SEQUENCE = 1,
    WORD = 2,
    BRACKETS = 4,
    GRID = 8,
    TREE = 16,
    GRAPH = 32,
    CASES = 64,
    POINTS = 128,
    PAIRS = 256,
    TWO_WORDS = 512,
    TESTS_SPEED = 1024 /* asks for nothing: it marks the shapes of tests_speed() */
};

enum { MAIN_SHAPES = 3 };

static const struct {
    const char *name;
    const char *purpose;
    unsigned needs; /* any of these */
    struct strategy strategy;
} SHAPES[] = {
    {"minimum",
     N_("every size and value at its least"),
     0,
     {SIZES_LEAST, WINDOW_WHOLE, PATTERN_LEAST, TOPOLOGY_PATH, .terrain = 1 + TERRAIN_OPEN}},
    {"maximum",
     N_("every size and value at its greatest; catches overflow"),
     0,
     {SIZES_GREATEST, WINDOW_WHOLE, PATTERN_GREATEST, .terrain = 1 + TERRAIN_SPARSE}},
    {"random",
     N_("every value drawn evenly from its bounds"),
     0,
     {SIZES_FIRST_GREATEST, WINDOW_WHOLE, PATTERN_RANDOM, TOPOLOGY_RANDOM,
      .terrain = 1 + TERRAIN_RANDOM}},
    {"mixed", N_("each item drawn in a way of its own"), 0, {.sizing = SIZES_ANY}},
    {"small-values",
     N_("values no greater than the size, or so"),
     0,
     {.window = WINDOW_SMALL, .pattern = PATTERN_RANDOM}},
    {"ties",
     N_("a tiny range of values, so that ties are certain"),
     SEQUENCE | WORD,
     {.window = WINDOW_TINY, .pattern = PATTERN_RANDOM}},
    {"extremes",
     N_("each size and value at one end of its bounds"),
     0,
     {SIZES_AT_ENDS, WINDOW_WHOLE, .pattern = PATTERN_ENDS}},
    {"high-values",
     N_("values near their upper bounds; catches overflow"),
     0,
     {.window = WINDOW_TOP}},
    {"low-values", N_("values near their lower bounds"), 0, {.window = WINDOW_BOTTOM}},
    {"magnitudes",
     N_("values of every length, and round ones"),
     0,
     {.window = WINDOW_WHOLE, .pattern = PATTERN_MAGNITUDES}},
    {"equal",
     N_("one value or letter throughout"),
     SEQUENCE | WORD | TESTS_SPEED,
     {.pattern = PATTERN_EQUAL}},
    {"rising",
     N_("values in rising order"),
     SEQUENCE | WORD | TESTS_SPEED,
     {.pattern = PATTERN_RISING}},
    {"falling",
     N_("values in falling order"),
     SEQUENCE | WORD | TESTS_SPEED,
     {.pattern = PATTERN_FALLING}},
    {"alternating",
     N_("a few values or letters in turn"),
     SEQUENCE | WORD,
     {.pattern = PATTERN_PERIODIC}},
    {"few-values", N_("a few values, far apart"), SEQUENCE, {.pattern = PATTERN_FEW}},
    {"outlier",
     N_("one value unlike all the others"),
     SEQUENCE | WORD,
     {.pattern = PATTERN_OUTLIER}},
    {"palindrome", N_("the same from either end"), SEQUENCE | WORD, {.pattern = PATTERN_MIRRORED}},
    {"balanced",
     N_("brackets that match, or nearly"),
     BRACKETS | TESTS_SPEED,
     {.pattern = PATTERN_BALANCED}},
    {"thin", N_("one row or one column"), GRID, {.sizing = SIZES_THIN}},
    {"open", N_("a grid with no walls"), GRID | TESTS_SPEED, {.terrain = 1 + TERRAIN_OPEN}},
    {"full", N_("a grid of walls"), GRID, {.terrain = 1 + TERRAIN_SOLID}},
    {"critical",
     N_("walls so dense that open cells only just join up"),
     GRID,
     {.terrain = 1 + TERRAIN_CRITICAL}},
    {"corridor", N_("one long winding way"), GRID | TESTS_SPEED, {.terrain = 1 + TERRAIN_WINDING}},
    {"spiral", N_("one way that spirals inwards"), GRID, {.terrain = 1 + TERRAIN_SPIRAL}},
    {"labyrinth",
     N_("narrow ways in all directions"),
     GRID | TESTS_SPEED,
     {.terrain = 1 + TERRAIN_LABYRINTH}},
    {"lone-walls",
     N_("a few walls, far apart"),
     GRID | TESTS_SPEED,
     {.terrain = 1 + TERRAIN_SPARSE}},
    {"checkerboard",
     N_("walls and open cells in turn"),
     GRID | TESTS_SPEED,
     {.terrain = 1 + TERRAIN_CHECKERBOARD}},
    {"comb", N_("long dead ends, joined at one side"), GRID, {.terrain = 1 + TERRAIN_COMB}},
    {"path",
     N_("vertices in a row; catches deep recursion"),
     TREE | GRAPH | TESTS_SPEED,
     {SIZES_SPARSE, .topology = TOPOLOGY_PATH}},
    {"star",
     N_("one vertex joined to all the others"),
     TREE | GRAPH | TESTS_SPEED,
     {SIZES_SPARSE, .topology = TOPOLOGY_STAR}},
    {"caterpillar", N_("a path with leaves"), TREE, {.topology = TOPOLOGY_CATERPILLAR}},
    {"binary", N_("a full binary tree"), TREE, {.topology = TOPOLOGY_BINARY}},
    {"sparse", N_("about as many edges as vertices"), GRAPH, {.sizing = SIZES_SPARSE}},
    {"dense", N_("as many edges as there may be"), GRAPH, {.sizing = SIZES_DENSE}},
    {"pieces",
     N_("groups of vertices with no edge, or one, between them"),
     GRAPH,
     {.topology = TOPOLOGY_PIECES}},
    {"repeats",
     N_("loops and repeated edges, where they are allowed"),
     GRAPH,
     {.topology = TOPOLOGY_REPEATS}},
    {"many-cases",
     N_("many small cases; catches what is not reset"),
     CASES | TESTS_SPEED,
     {.sizing = SIZES_MANY_CASES}},
    {"large-then-small",
     N_("a large case before small ones; catches what is not reset"),
     CASES | TESTS_SPEED,
     {.sizing = SIZES_LARGE_THEN_SMALL}},
    {"aligned",
     N_("pairs that lie on one line, as points"),
     POINTS,
     {.pattern = PATTERN_RANDOM, .link = LINK_ALIGNED}},
    {"long-path",
     N_("the longest path, with every weight at its greatest; catches a small infinity"),
     TREE | GRAPH | TESTS_SPEED,
     {SIZES_ONE_FULL_CASE, WINDOW_WHOLE, PATTERN_RANDOM, .topology = TOPOLOGY_LONG_PATH}},
    {"rising-path",
     N_("a path listed from its start, with rising weights"),
     TREE | GRAPH | TESTS_SPEED,
     {SIZES_ONE_FULL_CASE, WINDOW_WHOLE, PATTERN_RANDOM, .topology = TOPOLOGY_RISING_PATH}},
    {"falling-path",
     N_("a path listed from its end, with falling weights"),
     TREE | GRAPH | TESTS_SPEED,
     {SIZES_ONE_FULL_CASE, WINDOW_WHOLE, PATTERN_RANDOM, .topology = TOPOLOGY_FALLING_PATH}},
    {"shortcuts",
     N_("a cheap path and dear shortcuts; catches a search that corrects itself"),
     GRAPH | TESTS_SPEED,
     {SIZES_ONE_FULL_CASE, WINDOW_WHOLE, PATTERN_RANDOM, .topology = TOPOLOGY_SHORTCUTS}},
    {"diamonds",
     N_("countless equally short ways; catches a vertex that is visited again"),
     GRAPH | TESTS_SPEED,
     {SIZES_ONE_FULL_CASE, WINDOW_WHOLE, PATTERN_RANDOM, .topology = TOPOLOGY_DIAMONDS}},
    {"hubs",
     N_("ever cheaper ways into a vertex with many edges; catches stale heap entries"),
     GRAPH | TESTS_SPEED,
     {SIZES_ONE_FULL_CASE, WINDOW_WHOLE, PATTERN_RANDOM, .topology = TOPOLOGY_HUBS}},
    {"chained",
     N_("pairs that link up in one long chain, and then ask about its first end"),
     PAIRS | TESTS_SPEED,
     {SIZES_ONE_FULL_CASE, WINDOW_WHOLE, PATTERN_RANDOM, .link = LINK_CHAINED_UP}},
    {"chained-down",
     N_("the same chain, from the greatest value down"),
     PAIRS | TESTS_SPEED,
     {SIZES_ONE_FULL_CASE, WINDOW_WHOLE, PATTERN_RANDOM, .link = LINK_CHAINED_DOWN}},
    {"wide-pairs",
     N_("pairs that span nearly all values, each inside the one before"),
     PAIRS | TESTS_SPEED,
     {SIZES_ONE_FULL_CASE, WINDOW_WHOLE, PATTERN_RANDOM, .link = LINK_WIDE}},
    {"nested",
     N_("one word nested inside itself, as ab is in aaabbb"),
     TWO_WORDS | TESTS_SPEED,
     {SIZES_ONE_FULL_CASE, WINDOW_WHOLE, PATTERN_RANDOM, .link = LINK_NESTED_WORD}},
    {"near-match",
     N_("one word that nearly matches everywhere in the other"),
     TWO_WORDS | TESTS_SPEED,
     {SIZES_ONE_FULL_CASE, WINDOW_WHOLE, PATTERN_RANDOM, .link = LINK_NEAR_MATCH}},
    {"full-match",
     N_("one word that matches everywhere in the other"),
     TWO_WORDS | TESTS_SPEED,
     {SIZES_ONE_FULL_CASE, WINDOW_WHOLE, PATTERN_RANDOM, .link = LINK_FULL_MATCH}},
};

static unsigned needs_met_by(const struct part *part) {
    if (part->graph) {
        return part->graph->is_tree ? TREE : GRAPH;
    }
    if (part->kind == PART_WORD) {
        bool has_brackets =
            strpbrk(part->letters->list, "([{<") || strlen(part->letters->list) == 2;
        return WORD | (part->is_pattern ? TWO_WORDS : 0) | (has_brackets ? BRACKETS : 0) |
               (is_table_row(part) ? GRID : 0);
    }
    if (part->kind <= PART_CHOICE && part->loop && !part->is_size && !is_vertex(part)) {
        return SEQUENCE | (is_table_row(part->parent) ? GRID : 0);
    }
    return (part->grid ? GRID : 0) | (is_loop(part) && part->has_sizes ? CASES : 0);
}

struct shape *shapes_for(const struct description *description, struct arena *arena) {
    unsigned met = 0;
    for (size_t i = 0; i < description->part_count; i++) {
        const struct part *part = description->parts[i];
        met |= needs_met_by(part);
        if (opens_pair(part)) {
            met |= (part->high->range.low == part->range.high ? POINTS : 0) |
                   (part->loop && !part->loop->has_counts ? PAIRS : 0);
        }
    }
    struct shape *shapes = must_take(arena, COUNT_OF(SHAPES) + 1, sizeof *shapes);
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        if (SHAPES[i].needs == 0 || (SHAPES[i].needs & met)) {
            shapes[count++] = (struct shape){SHAPES[i].name, SHAPES[i].purpose, .variant = (int)i};
        }
    }
    return shapes;
}

const struct strategy *strategy_of(const struct shape *shape) {
    return &SHAPES[shape->variant].strategy;
}

bool tests_speed(const struct shape *shape) {
    return SHAPES[shape->variant].needs & TESTS_SPEED || is_main_shape(shape);
}

bool is_main_shape(const struct shape *shape) {
    return shape->variant < MAIN_SHAPES;
}

bool is_mixed_shape(const struct shape *shape) {
    return shape->variant == MAIN_SHAPES;
}
