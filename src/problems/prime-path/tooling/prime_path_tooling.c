#include "problems/prime-path/tooling/prime_path_tooling.h"

static void print_input(const void *instance, struct writer *out) {
    const struct prime_path_cases *cases = instance;
    write_format(out, "%zu\n", cases->count);
    for (size_t i = 0; i < cases->count; i++) {
        write_format(out, "%u %u\n", cases->pairs[i].from, cases->pairs[i].to);
    }
}

static size_t count_pictures(const void *instance) {
    const struct prime_path_cases *cases = instance;
    return cases->count;
}

static const struct bound *const BOUNDS[] = {&PRIME_PATH_CASES, &PRIME_PATH_PRIME, NULL};

/* Few inputs, since each holds many cases. */
static const struct rung SUITE[] = {{1, 2}, {2, 1}, {5, 1}, {30, 1}, {PRIME_PATH_MOST_CASES, 1},
                                    {0}};

const struct tooling prime_path_tooling = {
    .core = &prime_path_core,
    .title = N_("Prime path"),
    .technique = N_("breadth-first search"),
    .source = "BOJ 1963",
    .milliseconds = 2000,
    .megabytes = 256,
    .bounds = BOUNDS,
    .enough_exponent = 1,
    .size = &PRIME_PATH_CASES,
    .shapes = PRIME_PATH_SHAPES,
    .suite = SUITE,
    .mistakes = &PRIME_PATH_MISTAKES,
    .print = print_input,
    .enumerate = prime_path_enumerate,
    .shrink = prime_path_shrink,
    .count_pictures = count_pictures,
};
