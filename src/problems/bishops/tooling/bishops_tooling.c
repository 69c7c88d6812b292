#include "problems/bishops/tooling/bishops_tooling.h"

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *board = instance;
    write_format(out, "%zu\n", board->rows);
    for (size_t row = 0; row < board->rows; row++) {
        for (size_t column = 0; column < board->columns; column++) {
            write_char(out, grid_at(board, cell_of(row, column)));
            write_char(out, column + 1 < board->columns ? ' ' : '\n');
        }
    }
}

static const struct bound *const BOUNDS[] = {&BISHOPS_SIDE, NULL};

/* Few large boards: a sound backtracking search may need seconds for each. */
static const struct rung SUITE[] = {
    {1, 2}, {2, 2}, {3, 3}, {4, 4}, {5, 4}, {6, 4}, {7, 3}, {9, 1}, {BISHOPS_LONGEST_SIDE, 2}, {0}};

const struct tooling bishops_tooling = {
    .core = &bishops_core,
    .title = N_("Bishops"),
    .technique = N_("bipartite matching"),
    .source = "BOJ 1799",
    .milliseconds = 10000,
    .megabytes = 128,
    .bounds = BOUNDS,
    .enough_exponent = 2,
    .size = &BISHOPS_SIDE,
    .shapes = BISHOPS_SHAPES,
    .suite = SUITE,
    .mistakes = &BISHOPS_MISTAKES,
    .print = print_input,
    .enumerate = bishops_enumerate,
};
