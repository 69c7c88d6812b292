#include "problems/laser/tooling/laser_tooling.h"

#include "grid/grid_text.h"

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *field = instance;
    write_format(out, "%zu %zu\n", field->columns, field->rows);
    write_grid(out, field);
}

static const struct bound *const BOUNDS[] = {&LASER_WIDTH, &LASER_HEIGHT, NULL};

static const struct rung SUITE[] = {{2, 1},
                                    {3, 2},
                                    {4, 2},
                                    {5, 3},
                                    {7, 3},
                                    {10, 4},
                                    {15, 4},
                                    {25, 3},
                                    {50, 3},
                                    {99, 1},
                                    {LASER_LONGEST_SIDE, 2},
                                    {0}};

const struct tooling laser_tooling = {
    .core = &laser_core,
    .title = N_("Laser communication"),
    .technique = N_("0-1 breadth-first search"),
    .source = "BOJ 6087",
    .milliseconds = 1000,
    .megabytes = 128,
    .bounds = BOUNDS,
    .enough_exponent = 1.5,
    .size = &LASER_WIDTH,
    .shapes = LASER_SHAPES,
    .suite = SUITE,
    .mistakes = &LASER_MISTAKES,
    .print = print_input,
    .enumerate = laser_enumerate,
};
