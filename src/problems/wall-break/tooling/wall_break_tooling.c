#include "problems/wall-break/tooling/wall_break_tooling.h"

#include "grid/grid_text.h"

static void print_input(const void *instance, struct writer *out) {
    const struct wall_break_instance *map = instance;
    write_format(out, "%zu %zu %zu\n", map->grid.rows, map->grid.columns, map->breaks);
    write_grid(out, &map->grid);
}

static const struct bound *const BOUNDS[] = {&WALL_BREAK_ROWS,   &WALL_BREAK_COLUMNS,
                                             &WALL_BREAK_BREAKS, &WALL_BREAK_CELLS,
                                             &WALL_BREAK_STATES, NULL};

static const struct rung SUITE[] = {
    {1, 1},  {2, 1},  {3, 1},  {5, 2},   {7, 3},
    {11, 3}, {20, 2}, {50, 2}, {300, 1}, {WALL_BREAK_LONGEST_SIDE, 1},
    {0}};

const struct tooling wall_break_tooling = {
    .core = &wall_break_core,
    .title = N_("Breaking walls and moving 2"),
    .technique = N_("breadth-first search over states"),
    .source = "BOJ 14442",
    .milliseconds = 2000,
    .megabytes = 512,
    .bounds = BOUNDS,
    .enough_exponent = 1,
    .size = &WALL_BREAK_ROWS,
    .shapes = WALL_BREAK_SHAPES,
    .suite = SUITE,
    .mistakes = &WALL_BREAK_MISTAKES,
    .print = print_input,
    .enumerate = wall_break_enumerate,
    .shrink = wall_break_shrink,
};
