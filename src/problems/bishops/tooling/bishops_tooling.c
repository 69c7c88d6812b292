/* The limits of bishops, and the shapes of its inputs. */
#include "gen/canvas.h"
#include "problems/bishops/bishops_rules.h"
#include "problems/tables.h"
#include "tooling/models.h"

static const struct shape SHAPES[] = {
    {"minimum", N_("a single square"), .described = "minimum", .largest = 1},
    {"maximum", N_("the largest board, with every square usable"), .described = "full",
     .smallest = BISHOPS_LONGEST_SIDE},
    {"full", N_("every square is usable: the largest answer and the longest search"),
     .described = "full"},
    {"empty", N_("no square is usable"), .described = "open"},
    {"random", N_("usable squares at a random density"), .described = "random"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed"},
    {"sparse", N_("few usable squares: many diagonals must stay empty"), .described = "lone-walls"},
    {"one-colour", N_("all usable squares have the same chessboard colour"),
     .described = "checkerboard"},
    {"labyrinth", N_("narrow ways in all directions"), .described = "labyrinth"},
    {"greedy-trap", N_("even the most careful greedy choice of squares falls short"),
     .described = "critical", .smallest = 4, .trap = {"never-taken-back", 4}},
    {0},
};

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

/* Few large boards: a sound backtracking search may need seconds for each. */
static const struct suite_size SUITE[] = {
    {1, 2}, {2, 2}, {3, 3}, {4, 4}, {5, 4}, {6, 4}, {7, 3}, {9, 1}, {BISHOPS_LONGEST_SIDE, 2}, {0}};

struct problem bishops_problem = {
    .core = &bishops_core,
    .title = N_("Bishops"),
    .technique = N_("bipartite matching"),
    .source = "BOJ 1799",
    .limits = {.seconds = 10, .megabytes = 128},
    .bounds = {&BISHOPS_SIDE},
    .enough_exponent = 2,
    .size = &BISHOPS_SIDE,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &bishops_mistakes,
    .picture = &bishops_picture,
    .print = print_input,
};
