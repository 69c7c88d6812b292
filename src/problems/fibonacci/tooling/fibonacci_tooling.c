#include "problems/fibonacci/tooling/fibonacci_tooling.h"

static void print_input(const void *instance, struct writer *out) {
    const struct text *digits = instance;
    write_bytes(out, digits->bytes, digits->length);
    write_char(out, '\n');
}

static const struct bound *const BOUNDS[] = {&FIBONACCI_INDEX, &FIBONACCI_DIGITS, NULL};

static const struct rung SUITE[] = {
    {1, 4}, {2, 6},  {3, 2},  {4, 1},  {5, 2},  {6, 2},  {7, 4},  {8, 2},
    {9, 1}, {10, 4}, {11, 1}, {13, 1}, {16, 2}, {17, 2}, {18, 4}, {FIBONACCI_MOST_DIGITS, 1},
    {0}};

const struct tooling fibonacci_tooling = {
    .core = &fibonacci_core,
    .title = N_("Fibonacci number 3"),
    .technique = N_("fast doubling"),
    .source = "BOJ 2749",
    .milliseconds = 1000,
    .megabytes = 128,
    .bounds = BOUNDS,
    /* No enough_exponent: "growth like n" would be read as the n of the problem. */
    .size = &FIBONACCI_DIGITS,
    .shapes = FIBONACCI_SHAPES,
    .suite = SUITE,
    .mistakes = &FIBONACCI_MISTAKES,
    .print = print_input,
    .enumerate = fibonacci_enumerate,
};
