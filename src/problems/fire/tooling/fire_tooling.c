/* The limits of fire, and how it takes its shapes, mistakes and picture from the evacuation. */
#include "base/sizes.h"
#include "grid/grid_text.h"
#include "memory/must.h"
#include "problems/evacuation/tooling/evacuation_tooling.h"
#include "problems/fire/fire_rules.h"
#include "problems/tables.h"
#include "text/language.h"

/* The first map has the size asked for, and those after it share about this many cells: no sound
 * program could pass a hundred full maps. */
enum { LATER_CELLS = 100000, LONGEST_LATER_SIDE = 150, LONGEST_TINY_SIDE = 8 };

static puri_grid make_map(const struct maker *maker, size_t size, int plan) {
    return make_burning_map(&(struct maker){maker->random, maker->arena, size, plan}, &FIRE_MAP);
}

/* Large and small maps alternate at random, so that each meets what the other leaves behind. */
static puri_grid *make_maps(const struct maker *maker, size_t count) {
    const bool is_mixed = maker->variant == BURNING_PLAN_COUNT;
    puri_grid *maps = must_take(maker->arena, count, sizeof *maps);
    size_t cells = 0;
    for (size_t i = 0; i < count; i++) {
        size_t size = maker->size;
        if (i != 0) {
            size = smaller(size, cells < LATER_CELLS ? LONGEST_LATER_SIDE : LONGEST_TINY_SIDE);
            size = random_percent(maker->random, 40) ? random_size(maker->random, 1, size) : size;
        }
        int plan = is_mixed ? (int)random_below(maker->random, BURNING_PLAN_COUNT) : maker->variant;
        maps[i] = make_map(maker, size, plan);
        cells += i != 0 ? grid_area(&maps[i]) : 0;
    }
    return maps;
}

static void make_cases(const struct maker *maker, void *instance) {
    size_t count = FIRE_MOST_CASES;
    if (random_percent(maker->random, 25)) {
        count = (size_t)random_edgy(maker->random, 1, FIRE_MOST_CASES);
    }
    *(struct fire_instance *)instance = (struct fire_instance){count, make_maps(maker, count)};
}

static void make_maximum(const struct maker *maker, void *instance) {
    *(struct fire_instance *)instance =
        (struct fire_instance){FIRE_MOST_CASES, make_maps(maker, FIRE_MOST_CASES)};
}

static const struct shape SHAPES[] = {
    {"minimum", N_("one case of a single cell"), .described = "minimum", .largest = 1},
    {"maximum", N_("the most cases, the first of them at full size"), make_maximum, BURNING_SQUARE,
     .smallest = EVACUATION_LONGEST_SIDE},
    EVACUATION_SHAPES(make_cases),
    {"mixed", N_("cases of every kind and size: each must start from a clean state"), make_cases,
     BURNING_PLAN_COUNT, .smallest = 3},
    {0},
};

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const struct fire_instance *cases = instance;
    for (size_t i = 0; i < cases->count; i++) {
        evacuation_answer(made, &cases->maps[i], &FIRE_MAP, arena, out);
    }
    return true;
}

static void keep_cases(void *instance, size_t most) {
    struct fire_instance *cases = instance;
    cases->count = smaller(most, cases->count);
}

static bool has_oblong_map(const void *instance) {
    const struct fire_instance *cases = instance;
    for (size_t i = 0; i < cases->count; i++) {
        if (cases->maps[i].rows != cases->maps[i].columns) {
            return true;
        }
    }
    return false;
}

static const struct trait TRAITS[] = {{N_("a map is not square"), has_oblong_map}, {0}};

const struct mistakes fire_mistakes = {EVACUATION_MISTAKES, TRAITS,
                                       .probe_size = 12,    .no_answer = "IMPOSSIBLE",
                                       .answer = answer,    .keep_cases = keep_cases};

static void give_witness(const void *instance, struct witness_sink *sink) {
    const struct fire_instance *cases = instance;
    sink_list(sink, "cases");
    for (size_t i = 0; i < cases->count; i++) {
        sink_record(sink, NULL);
        evacuation_witness(&cases->maps[i], &FIRE_MAP, sink);
        sink_record_end(sink);
    }
    sink_list_end(sink);
}

static size_t count_pictures(const void *instance) {
    const struct fire_instance *cases = instance;
    return cases->count;
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    const struct fire_instance *cases = instance;
    draw_evacuation(&cases->maps[picture], &FIRE_MAP, tr("%zu s"), scene);
}

const struct picture_hooks fire_picture = {give_witness, .draw = draw, .count = count_pictures};

static void print_input(const void *instance, struct writer *out) {
    const struct fire_instance *cases = instance;
    write_format(out, "%zu\n", cases->count);
    for (const puri_grid *map = cases->maps; map < cases->maps + cases->count; map++) {
        write_format(out, "%zu %zu\n", map->columns, map->rows);
        write_grid(out, map);
    }
}

/* Few inputs, since each holds many cases. */
static const struct suite_size SUITE[] = {
    {1, 1}, {2, 1},  {3, 1},  {4, 2},   {5, 2},
    {7, 2}, {10, 2}, {20, 1}, {100, 1}, {EVACUATION_LONGEST_SIDE, 1},
    {0}};

struct problem fire_problem = {
    .core = &fire_core,
    .title = N_("Fire"),
    .technique = N_("breadth-first search from many sources"),
    .source = "BOJ 5427",
    .limits = {.seconds = 1, .megabytes = 256},
    .bounds = {&FIRE_CASES, &FIRE_WIDTH, &FIRE_HEIGHT, &EVACUATION_CELLS, &FIRE_TOTAL_CELLS},
    .enough_exponent = 1,
    .size = &FIRE_WIDTH,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &fire_mistakes,
    .picture = &fire_picture,
    .print = print_input,
};
