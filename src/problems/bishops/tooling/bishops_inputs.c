/* Generates, enumerates and shrinks the inputs of bishops. */
#include "bishops.h"
#include "bishops_tooling.h"
#include "canvas.h"
#include "grid_shrink.h"
#include "must.h"

enum { MOST_DIAGONALS = 2 * BISHOPS_LONGEST_SIDE - 1, FLIPS_TO_A_SQUARE = 4 };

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

/* The bishops placed by taking each square that is still safe, forwards or backwards. */
static size_t count_greedily(const puri_grid *board, bool is_backwards) {
    bool rising[MOST_DIAGONALS] = {false};
    bool falling[MOST_DIAGONALS] = {false};
    size_t bishops = 0;
    for (size_t i = 0; i < grid_area(board); i++) {
        puri_cell square = grid_cell(board, is_backwards ? grid_area(board) - 1 - i : i);
        bool *one = &rising[square.row + square.column];
        bool *other = &falling[board->rows - 1 - square.row + square.column];
        if (grid_at(board, square) == BISHOPS_USABLE && !*one && !*other) {
            *one = *other = true;
            bishops++;
        }
    }
    return bishops;
}

static size_t loss_by_greed(const puri_grid *board) {
    size_t most = 0;
    must_succeed(puri_bishops_solve(board, &most, NULL));
    return 2 * most - count_greedily(board, false) - count_greedily(board, true);
}

/* Flips one square at a time, and keeps each flip that does greed no favour. */
static void make_greedy_trap(const struct maker *maker, void *instance) {
    struct canvas board = scattered_board(maker, 40);
    size_t loss = loss_by_greed(&board.grid);
    for (size_t flips = FLIPS_TO_A_SQUARE * grid_area(&board.grid); flips > 0; flips--) {
        const puri_cell square = random_cell(maker->random, &board.grid);
        const char before = grid_at(&board.grid, square);
        canvas_put(&board, square, before == BISHOPS_USABLE ? BISHOPS_FORBIDDEN : BISHOPS_USABLE);
        size_t loss_now = loss_by_greed(&board.grid);
        if (loss_now < loss) {
            canvas_put(&board, square, before);
        } else {
            loss = loss_now;
        }
    }
    *(puri_grid *)instance = canvas_reoriented(maker->arena, &board, maker->random).grid;
}

const struct shape BISHOPS_SHAPES[] = {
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
    {"greedy-trap", N_("taking the first safe square loses many bishops"), make_greedy_trap,
     .smallest = 3},
    {0},
};

bool bishops_enumerate(uint64_t index, struct arena *arena, void *instance) {
    static const struct grid_census UP_TO_THREE = {"01", 1, .most_cells = 9, .is_square = true};
    struct canvas board;
    if (!canvas_enumerate(arena, &UP_TO_THREE, index, &board)) {
        return false;
    }
    *(puri_grid *)instance = board.grid;
    return true;
}

bool bishops_shrink(struct shrink *shrink, void *instance) {
    return shrink_square_sides(shrink, instance) ||
           shrink_grid_cells(shrink, instance, "1", BISHOPS_FORBIDDEN);
}
