#include "problems/snakes/tooling/snakes_tooling.h"

static void print_jumps(const struct snakes_board *board, bool are_ladders, struct writer *out) {
    for (size_t i = 0; i < board->count; i++) {
        if (is_ladder(board->jumps[i]) == are_ladders) {
            write_format(out, "%u %u\n", board->jumps[i].from, board->jumps[i].to);
        }
    }
}

static void print_input(const void *instance, struct writer *out) {
    const struct snakes_board *board = instance;
    size_t ladders = 0;
    for (size_t i = 0; i < board->count; i++) {
        ladders += is_ladder(board->jumps[i]);
    }
    write_format(out, "%zu %zu\n", ladders, board->count - ladders);
    print_jumps(board, true, out);
    print_jumps(board, false, out);
}

static const struct bound *const BOUNDS[] = {&SNAKES_LADDERS, &SNAKES_SNAKES, &SNAKES_END, NULL};

static const struct rung SUITE[] = {
    {1, 4}, {2, 5}, {3, 5}, {5, 4}, {7, 5}, {10, 4}, {14, 3}, {SNAKES_MOST_OF_A_KIND, 3}, {0}};

const struct tooling snakes_tooling = {
    .core = &snakes_core,
    .title = N_("Snakes and ladders"),
    .technique = N_("breadth-first search"),
    .source = "BOJ 16928",
    .milliseconds = 1000,
    .megabytes = 512,
    .bounds = BOUNDS,
    .enough_exponent = 2,
    .size = &SNAKES_LADDERS,
    .shapes = SNAKES_SHAPES,
    .suite = SUITE,
    .mistakes = &SNAKES_MISTAKES,
    .print = print_input,
    .enumerate = snakes_enumerate,
};
