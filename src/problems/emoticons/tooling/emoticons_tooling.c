#include "problems/emoticons/tooling/emoticons_tooling.h"

static void print_input(const void *instance, struct writer *out) {
    write_format(out, "%zu\n", *(const size_t *)instance);
}

static const struct bound *const BOUNDS[] = {&EMOTICONS_TARGET, NULL};

static const struct rung SUITE[] = {
    {EMOTICONS_FEWEST, 1}, {10, 1}, {30, 2}, {100, 2}, {300, 3}, {700, 3},
    {EMOTICONS_MOST, 8},   {0}};

const struct tooling emoticons_tooling = {
    .core = &emoticons_core,
    .title = N_("Emoticons"),
    .technique = N_("dynamic programming"),
    .source = "BOJ 14226",
    .milliseconds = 2000,
    .megabytes = 512,
    .bounds = BOUNDS,
    .enough_exponent = 2,
    .size = &EMOTICONS_TARGET,
    .shapes = EMOTICONS_SHAPES,
    .suite = SUITE,
    .mistakes = &EMOTICONS_MISTAKES,
    .print = print_input,
    .enumerate = emoticons_enumerate,
    .enumerates_all = true,
};
