#include "problems/wall-regions/tooling/wall_regions_tooling.h"

#include "grid/grid_text.h"

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *grid = instance;
    write_format(out, "%zu %zu\n", grid->rows, grid->columns);
    write_grid(out, grid);
}

static const struct bound *const BOUNDS[] = {&WALL_REGIONS_ROWS, &WALL_REGIONS_COLUMNS,
                                             &WALL_REGIONS_CELLS, NULL};

static const struct rung SUITE[] = {
    {1, 1},  {2, 1},  {3, 2},  {4, 2},   {6, 3},
    {10, 3}, {20, 2}, {60, 1}, {250, 1}, {WALL_REGIONS_LONGEST_SIDE, 1},
    {0}};

const struct tooling wall_regions_tooling = {
    .core = &wall_regions_core,
    .title = N_("Breaking walls and moving 4"),
    .technique = N_("connected regions"),
    .source = "BOJ 16946",
    .milliseconds = 2000,
    .megabytes = 512,
    .bounds = BOUNDS,
    .enough_exponent = 1,
    .size = &WALL_REGIONS_ROWS,
    .shapes = WALL_REGIONS_SHAPES,
    .suite = SUITE,
    .mistakes = &WALL_REGIONS_MISTAKES,
    .print = print_input,
    .enumerate = wall_regions_enumerate,
    .shrink = wall_regions_shrink,
};
