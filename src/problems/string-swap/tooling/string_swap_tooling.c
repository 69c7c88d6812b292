#include "problems/string-swap/tooling/string_swap_tooling.h"

static void print_input(const void *instance, struct writer *out) {
    const struct text *word = instance;
    write_bytes(out, word->bytes, word->length);
    write_char(out, '\n');
}

static const struct bound *const BOUNDS[] = {&STRING_SWAP_LENGTH, NULL};

static const struct rung SUITE[] = {{1, 1},
                                    {2, 1},
                                    {3, 2},
                                    {4, 2},
                                    {5, 3},
                                    {7, 3},
                                    {10, 4},
                                    {15, 4},
                                    {31, 3},
                                    {100, 2},
                                    {STRING_SWAP_LONGEST - 1, 1},
                                    {STRING_SWAP_LONGEST, 2},
                                    {0}};

const struct tooling string_swap_tooling = {
    .core = &string_swap_core,
    .title = N_("Swapping letters"),
    .technique = N_("sliding window"),
    .source = "BOJ 1522",
    .milliseconds = 2000,
    .megabytes = 128,
    .bounds = BOUNDS,
    .enough_exponent = 2,
    .size = &STRING_SWAP_LENGTH,
    .shapes = STRING_SWAP_SHAPES,
    .suite = SUITE,
    .mistakes = &STRING_SWAP_MISTAKES,
    .print = print_input,
    .enumerate = string_swap_enumerate,
};
