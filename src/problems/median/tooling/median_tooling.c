#include "problems/median/tooling/median_tooling.h"

#include "base/integer_lines.h"

static void print_input(const void *instance, struct writer *out) {
    const struct median_instance *list = instance;
    write_format(out, "%zu\n", list->count);
    write_integer_lines(out, list->values, list->count);
}

static const struct bound *const BOUNDS[] = {&MEDIAN_COUNT, &MEDIAN_VALUE, NULL};

static const struct own_limit OWN_LIMITS[] = {{"python", 600}, {"pypy", 600}, {0}};

static const struct rung SUITE[] = {{1, 1},
                                    {2, 2},
                                    {3, 2},
                                    {4, 2},
                                    {5, 2},
                                    {8, 2},
                                    {15, 2},
                                    {40, 2},
                                    {301, 1},
                                    {5000, 1},
                                    {MEDIAN_MOST_VALUES, 1},
                                    {0}};

const struct tooling median_tooling = {
    .core = &median_core,
    .title = N_("Say the middle"),
    .technique = N_("two heaps"),
    .source = "BOJ 1655",
    .milliseconds = 100,
    .megabytes = 128,
    .own_limits = OWN_LIMITS,
    .bounds = BOUNDS,
    .enough_exponent = 1,
    .size = &MEDIAN_COUNT,
    .shapes = MEDIAN_SHAPES,
    .suite = SUITE,
    .mistakes = &MEDIAN_MISTAKES,
    .print = print_input,
    .enumerate = median_enumerate,
};
