#include "problems/fire-escape/tooling/fire_escape_tooling.h"

#include "grid/grid_text.h"

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *maze = instance;
    write_format(out, "%zu %zu\n", maze->rows, maze->columns);
    write_grid(out, maze);
}

static const struct bound *const BOUNDS[] = {&FIRE_ESCAPE_ROWS, &FIRE_ESCAPE_COLUMNS,
                                             &EVACUATION_CELLS, NULL};

static const struct rung SUITE[] = {{1, 1},
                                    {2, 2},
                                    {3, 2},
                                    {4, 2},
                                    {5, 3},
                                    {6, 3},
                                    {8, 3},
                                    {12, 4},
                                    {30, 3},
                                    {100, 2},
                                    {EVACUATION_LONGEST_SIDE, 1},
                                    {0}};

const struct tooling fire_escape_tooling = {
    .core = &fire_escape_core,
    .title = N_("Fire!"),
    .technique = N_("breadth-first search from many sources"),
    .source = "BOJ 4179",
    .milliseconds = 1000,
    .megabytes = 256,
    .bounds = BOUNDS,
    .enough_exponent = 1,
    .size = &FIRE_ESCAPE_ROWS,
    .shapes = FIRE_ESCAPE_SHAPES,
    .suite = SUITE,
    .mistakes = &FIRE_ESCAPE_MISTAKES,
    .print = print_input,
    .enumerate = fire_escape_enumerate,
};
