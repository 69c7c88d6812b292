#include "problems/colorblind/tooling/colorblind_tooling.h"

#include "grid/grid_text.h"

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *picture = instance;
    write_format(out, "%zu\n", picture->rows);
    write_grid(out, picture);
}

static const struct bound *const BOUNDS[] = {&COLORBLIND_SIDE, NULL};

static const struct rung SUITE[] = {
    {1, 1}, {2, 3}, {3, 4}, {4, 3}, {6, 3}, {10, 3}, {30, 1}, {99, 1}, {COLORBLIND_LONGEST_SIDE, 2},
    {0}};

const struct tooling colorblind_tooling = {
    .core = &colorblind_core,
    .title = N_("Red-green colour blindness"),
    .technique = N_("connected regions"),
    .source = "BOJ 10026",
    .milliseconds = 1000,
    .megabytes = 128,
    .bounds = BOUNDS,
    .enough_exponent = 1,
    .size = &COLORBLIND_SIDE,
    .shapes = COLORBLIND_SHAPES,
    .suite = SUITE,
    .mistakes = &COLORBLIND_MISTAKES,
    .print = print_input,
    .enumerate = colorblind_enumerate,
};
