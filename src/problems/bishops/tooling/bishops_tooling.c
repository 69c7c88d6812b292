/* Generates and enumerates the inputs of bishops. */
#include "base/sizes.h"
#include "gen/canvas.h"
#include "memory/must.h"
#include "problems/bishops/bishops_rules.h"
#include "problems/tables.h"
#include "puri/bishops.h"

enum { MOST_DIAGONALS = 2 * BISHOPS_LONGEST_SIDE - 1, FLIPS_TO_A_SIDE = 60 };

static struct canvas scattered_board(const struct maker *maker, unsigned usable_percent) {
    struct canvas board = canvas_new(maker->arena, maker->size, maker->size, BISHOPS_FORBIDDEN);
    canvas_scatter(&board, maker->random, BISHOPS_USABLE, usable_percent);
    return board;
}

static void make_even(const struct maker *maker, void *instance) {
    *(puri_grid *)instance = scattered_board(maker, (unsigned)maker->variant).grid;
}

static void make_random(const struct maker *maker, void *instance) {
    unsigned percent = (unsigned)random_size(maker->random, 15, 85);
    *(puri_grid *)instance = scattered_board(maker, percent).grid;
}

static void make_one_colour(const struct maker *maker, void *instance) {
    struct canvas board = scattered_board(maker, random_percent(maker->random, 40) ? 100 : 50);
    const size_t colour = random_below(maker->random, 2);
    for (size_t i = 0; i < grid_area(&board.grid); i++) {
        puri_cell square = grid_cell(&board.grid, i);
        if ((square.row + square.column) % 2 == colour) {
            canvas_put(&board, square, BISHOPS_FORBIDDEN);
        }
    }
    *(puri_grid *)instance = board.grid;
}

static void make_corners(const struct maker *maker, void *instance) {
    struct canvas board = scattered_board(maker, (unsigned)random_size(maker->random, 0, 2) * 30);
    const size_t last = maker->size - 1;
    for (size_t corner = 0; corner < 4; corner++) {
        canvas_put(&board, cell_of(corner / 2 * last, corner % 2 * last),
                   random_letter(maker->random, BISHOPS_BOARD.alphabet));
    }
    *(puri_grid *)instance = board.grid;
}

static void make_rim(const struct maker *maker, void *instance) {
    struct canvas board = scattered_board(maker, 0);
    canvas_put_border(&board, BISHOPS_USABLE);
    canvas_scatter(&board, maker->random, BISHOPS_FORBIDDEN, 25);
    *(puri_grid *)instance = board.grid;
}

static void make_hollow_rim(const struct maker *maker, void *instance) {
    struct canvas board = scattered_board(maker, 85);
    canvas_put_border(&board, BISHOPS_FORBIDDEN);
    *(puri_grid *)instance = board.grid;
}

static void make_diagonals(const struct maker *maker, void *instance) {
    struct canvas board = scattered_board(maker, 0);
    for (size_t left = random_size(maker->random, 1, maker->size); left > 0; left--) {
        const puri_cell through = random_cell(maker->random, &board.grid);
        const bool rises = random_percent(maker->random, 50);
        for (size_t row = 0; row < maker->size; row++) {
            size_t column = through.column + (rises ? through.row - row : row - through.row);
            if (column < maker->size && random_percent(maker->random, 70)) {
                canvas_put(&board, cell_of(row, column), BISHOPS_USABLE);
            }
        }
    }
    *(puri_grid *)instance = board.grid;
}

/* Which safe square a greedy player takes next. */
enum greed { FIRST_SQUARE, LAST_SQUARE, FEWEST_RIVALS, EMPTIEST_DIAGONAL, GREED_COUNT };

struct crossing {
    size_t rising;
    size_t falling;
};

static struct crossing pick_greedily(const struct crossing *safe, size_t count, enum greed greed) {
    if (greed == FIRST_SQUARE || greed == LAST_SQUARE) {
        return safe[greed == FIRST_SQUARE ? 0 : count - 1];
    }
    size_t on_rising[MOST_DIAGONALS] = {0};
    size_t on_falling[MOST_DIAGONALS] = {0};
    for (size_t i = 0; i < count; i++) {
        on_rising[safe[i].rising]++;
        on_falling[safe[i].falling]++;
    }
    struct crossing best = safe[0];
    for (size_t i = 0, lowest = SIZE_MAX; i < count; i++) {
        const size_t one = on_rising[safe[i].rising];
        const size_t other = on_falling[safe[i].falling];
        const size_t price = greed == FEWEST_RIVALS ? one + other : smaller(one, other);
        if (price < lowest) {
            lowest = price;
            best = safe[i];
        }
    }
    return best;
}

static size_t count_greedily(const puri_grid *board, enum greed greed) {
    struct crossing safe[BISHOPS_LONGEST_SIDE * BISHOPS_LONGEST_SIDE];
    size_t count = 0;
    for (size_t i = 0; i < grid_area(board); i++) {
        const puri_cell square = grid_cell(board, i);
        if (grid_at(board, square) == BISHOPS_USABLE) {
            safe[count++] = (struct crossing){square.row + square.column,
                                              board->rows - 1 - square.row + square.column};
        }
    }
    size_t bishops = 0;
    for (; count > 0; bishops++) {
        const struct crossing taken = pick_greedily(safe, count, greed);
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            safe[kept] = safe[i];
            kept += safe[i].rising != taken.rising && safe[i].falling != taken.falling;
        }
        count = kept;
    }
    return bishops;
}

/* A loss counts once for each kind of greed, so that the cleverer kinds are sought out too. */
static size_t count_losers(const puri_grid *board) {
    size_t most = 0;
    must_succeed(puri_bishops_solve(board, &most, NULL));
    size_t losers = 0;
    for (enum greed greed = FIRST_SQUARE; greed < GREED_COUNT; greed++) {
        losers += count_greedily(board, greed) < most;
    }
    return losers;
}

/* Flips one square at a time, and keeps each flip that does greed no favour. */
static void make_greedy_trap(const struct maker *maker, void *instance) {
    struct canvas board = scattered_board(maker, 50);
    size_t losers = count_losers(&board.grid);
    for (size_t flips = 0; flips < FLIPS_TO_A_SIDE * maker->size && losers < GREED_COUNT; flips++) {
        const puri_cell square = random_cell(maker->random, &board.grid);
        const char before = grid_at(&board.grid, square);
        canvas_put(&board, square, before == BISHOPS_USABLE ? BISHOPS_FORBIDDEN : BISHOPS_USABLE);
        const size_t losers_now = count_losers(&board.grid);
        if (losers_now < losers) {
            canvas_put(&board, square, before);
        } else {
            losers = losers_now;
        }
    }
    *(puri_grid *)instance = board.grid;
}

static const struct shape SHAPES[] = {
    {"minimum", N_("a single square"), make_random, .largest = 1},
    {"maximum", N_("the largest board, with few forbidden squares"), make_even, 90,
     .smallest = BISHOPS_LONGEST_SIDE},
    {"full", N_("every square is usable: the largest answer and the longest search"), make_even,
     .variant = 100},
    {"empty", N_("no square is usable"), make_even, .variant = 0},
    {"random", N_("usable squares at a random density"), make_random, .smallest = 2},
    {"sparse", N_("few usable squares: many diagonals must stay empty"), make_even, 25,
     .smallest = 2},
    {"one-colour", N_("all usable squares have the same chessboard colour"), make_one_colour,
     .smallest = 2},
    {"corners", N_("any mix of usable and forbidden corners"), make_corners, .smallest = 2},
    {"rim", N_("only the rim is usable: attacks cross the forbidden middle"), make_rim,
     .smallest = 3},
    {"no-rim", N_("the rim, where bishops stand best, is forbidden"), make_hollow_rim,
     .smallest = 3},
    {"diagonals", N_("usable squares along a few broken diagonals"), make_diagonals, .smallest = 3},
    {"greedy-trap", N_("several greedy ways of choosing squares all fall short"), make_greedy_trap,
     .smallest = 3},
    {0},
};

static bool bishops_enumerate(uint64_t index, struct arena *arena, void *instance) {
    static const struct grid_census UP_TO_THREE = {"01", 1, .most_cells = 9, .is_square = true};
    struct canvas board;
    if (!canvas_enumerate(arena, &UP_TO_THREE, index, &board)) {
        return false;
    }
    *(puri_grid *)instance = board.grid;
    return true;
}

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
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &bishops_mistakes,
    .picture = &bishops_picture,
    .print = print_input,
    .enumerate = bishops_enumerate,
};
