#include "problems/digit-swap/tooling/digit_swap_tooling.h"

static void print_input(const void *instance, struct writer *out) {
    const struct digit_swap_instance *game = instance;
    write_format(out, "%d %zu\n", game->number, game->swap_count);
}

static const struct bound *const BOUNDS[] = {&DIGIT_SWAP_NUMBER, &DIGIT_SWAP_DIGITS,
                                             &DIGIT_SWAP_SWAPS, NULL};

static const struct rung SUITE[] = {
    {1, 2}, {2, 4}, {3, 6}, {4, 7}, {5, 8}, {6, 10}, {DIGIT_SWAP_MOST_DIGITS, 3}, {0}};

const struct tooling digit_swap_tooling = {
    .core = &digit_swap_core,
    .title = N_("Swapping digits"),
    .technique = N_("greedy search over ties"),
    .source = "BOJ 1039",
    .milliseconds = 2000,
    .megabytes = 128,
    .bounds = BOUNDS,
    .enough_exponent = 3,
    .size = &DIGIT_SWAP_DIGITS,
    .shapes = DIGIT_SWAP_SHAPES,
    .suite = SUITE,
    .mistakes = &DIGIT_SWAP_MISTAKES,
    .print = print_input,
    .enumerate = digit_swap_enumerate,
};
