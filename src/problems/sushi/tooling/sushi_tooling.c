#include "problems/sushi/tooling/sushi_tooling.h"

#include "base/integer_lines.h"

static void print_input(const void *instance, struct writer *out) {
    const puri_sushi_belt *belt = instance;
    write_format(out, "%zu %zu %zu %d\n", belt->plate_count, belt->kind_count, belt->run_length,
                 belt->coupon);
    write_integer_lines(out, belt->plates, belt->plate_count);
}

static const struct bound *const BOUNDS[] = {&SUSHI_PLATES, &SUSHI_KINDS, &SUSHI_RUN, NULL};

static const struct rung SUITE[] = {{2, 2},
                                    {3, 2},
                                    {4, 2},
                                    {6, 3},
                                    {9, 3},
                                    {14, 3},
                                    {40, 2},
                                    {600, 1},
                                    {SUSHI_LONGEST_RUN, 2},
                                    {SUSHI_MOST_PLATES - 1, 1},
                                    {SUSHI_MOST_PLATES, 1},
                                    {0}};

const struct tooling sushi_tooling = {
    .core = &sushi_core,
    .title = N_("Conveyor-belt sushi"),
    .technique = N_("sliding window"),
    .source = "BOJ 2531",
    .milliseconds = 1000,
    .megabytes = 256,
    .bounds = BOUNDS,
    .enough_exponent = 1,
    .size = &SUSHI_PLATES,
    .shapes = SUSHI_SHAPES,
    .suite = SUITE,
    .mistakes = &SUSHI_MISTAKES,
    .print = print_input,
    .enumerate = sushi_enumerate,
};
