#include "problems/fire/tooling/fire_tooling.h"

#include "grid/grid_text.h"

static void print_input(const void *instance, struct writer *out) {
    const struct fire_instance *cases = instance;
    write_format(out, "%zu\n", cases->count);
    for (const puri_grid *map = cases->maps; map < cases->maps + cases->count; map++) {
        write_format(out, "%zu %zu\n", map->columns, map->rows);
        write_grid(out, map);
    }
}

static const struct bound *const BOUNDS[] = {&FIRE_CASES,       &FIRE_WIDTH,       &FIRE_HEIGHT,
                                             &EVACUATION_CELLS, &FIRE_TOTAL_CELLS, NULL};

static const struct rung SUITE[] = {
    {1, 1}, {2, 1},  {3, 1},  {4, 2},   {5, 2},
    {7, 2}, {10, 2}, {20, 1}, {100, 1}, {EVACUATION_LONGEST_SIDE, 1},
    {0}};

const struct tooling fire_tooling = {
    .core = &fire_core,
    .title = N_("Fire"),
    .technique = N_("breadth-first search from many sources"),
    .source = "BOJ 5427",
    .milliseconds = 1000,
    .megabytes = 256,
    .bounds = BOUNDS,
    .enough_exponent = 1,
    .size = &FIRE_WIDTH,
    .shapes = FIRE_SHAPES,
    .suite = SUITE,
    .mistakes = &FIRE_MISTAKES,
    .print = print_input,
    .enumerate = fire_enumerate,
    .shrink = fire_shrink,
    .count_pictures = fire_count_pictures,
};
