#include "problems/maze/tooling/maze_tooling.h"

#include "grid/grid_text.h"

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *rooms = instance;
    write_format(out, "%zu\n", rooms->rows);
    write_grid(out, rooms);
}

static const struct bound *const BOUNDS[] = {&MAZE_SIDE, NULL};

static const struct rung SUITE[] = {
    {1, 1}, {2, 2}, {3, 2}, {5, 3}, {7, 4}, {10, 4}, {20, 3}, {49, 1}, {MAZE_LONGEST_SIDE, 3}, {0}};

const struct tooling maze_tooling = {
    .core = &maze_core,
    .title = N_("Making a maze"),
    .technique = N_("0-1 breadth-first search"),
    .source = "BOJ 2665",
    .milliseconds = 1000,
    .megabytes = 128,
    .bounds = BOUNDS,
    .enough_exponent = 2,
    .size = &MAZE_SIDE,
    .shapes = MAZE_SHAPES,
    .suite = SUITE,
    .mistakes = &MAZE_MISTAKES,
    .print = print_input,
    .enumerate = maze_enumerate,
};
