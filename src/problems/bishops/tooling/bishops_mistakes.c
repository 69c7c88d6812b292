/* How programs for bishops go wrong. */
#include "problems/bishops/bishops_rules.h"
#include "problems/tables.h"
#include "tooling/models.h"

enum {
    FORBIDDEN_BLOCKS,
    NEVER_TAKEN_BACK,
    LAST_CORNER_ASSUMED,
    LAST_CORNER_SKIPPED,
    COLOURS_BY_INDEX,
    DIGITS_SWAPPED
};
enum { BY_ROWS = 1, BY_DIAGONALS_DOWNWARDS, BY_DIAGONALS_UPWARDS, LEAST_HARMFUL };
enum { MOST_SQUARES = BISHOPS_LONGEST_SIDE * BISHOPS_LONGEST_SIDE };

static const struct mistake MISTAKES[] = {
    [FORBIDDEN_BLOCKS] = {"forbidden-blocks", N_("A forbidden square blocks an attack"),
                          N_("No bishop may stand on a 0, but attacks pass straight across it."),
                          1},
    [NEVER_TAKEN_BACK] =
        {"never-taken-back", N_("A bishop, once placed, is never really taken back"),
         N_("A greedy choice is not enough here. If you backtrack, clear every mark of a bishop "
            "when you take it back, and also try leaving its square empty."),
         LEAST_HARMFUL},
    [LAST_CORNER_ASSUMED] = {"last-corner-assumed",
                             N_("The last corner is used even where it is forbidden"),
                             N_("Look at where the search ends: the bottom right square needs the "
                                "same test as the others."),
                             1},
    [LAST_CORNER_SKIPPED] = {"last-corner-skipped", N_("The last corner is never used"),
                             N_("Look at where the search ends: it stops before the bottom right "
                                "square, or does not count a bishop on it."),
                             1},
    [COLOURS_BY_INDEX] = {"colours-by-index",
                          N_("The two colours are split wrongly when n is even"),
                          N_("A square's colour is (row + column) mod 2. Stepping by two squares "
                             "gives that only when n is odd."),
                          1},
    [DIGITS_SWAPPED] = {"digits-swapped", N_("Bishops are put on the forbidden squares"),
                        N_("Here 1 is a usable square, and 0 a forbidden one."), 1},
    {0},
};

/* A usable square, and the two lines along which it attacks. */
struct square {
    size_t row;
    size_t column;
    size_t rising;
    size_t falling;
};

struct board {
    size_t count;
    struct square squares[MOST_SQUARES];
    const struct square *holders[MOST_SQUARES]; /* of each falling line */
    bool is_tried[MOST_SQUARES];
};

static bool is_usable(const uint8_t *made, const puri_grid *grid, puri_cell cell) {
    if (same_cell(cell, grid_last_cell(grid)) &&
        (made[LAST_CORNER_ASSUMED] || made[LAST_CORNER_SKIPPED])) {
        return made[LAST_CORNER_ASSUMED];
    }
    return grid_at(grid, cell) == (made[DIGITS_SWAPPED] ? BISHOPS_FORBIDDEN : BISHOPS_USABLE);
}

/* A line is named after its top square. */
static size_t line_through(const uint8_t *made, const puri_grid *grid, puri_cell cell,
                           enum direction sideways) {
    const puri_cell above = cell_beside(cell_beside(cell, NORTH), sideways);
    for (puri_cell next = above;
         grid_contains(grid, next) && (!made[FORBIDDEN_BLOCKS] || is_usable(made, grid, next));
         next = cell_beside(cell_beside(next, NORTH), sideways)) {
        cell = next;
    }
    return grid_index(grid, cell);
}

/* Finds a rising line a bishop, moving others along their own lines if need be.
 * NOLINTNEXTLINE(misc-no-recursion): at most once for each line */
static bool place_on(struct board *board, size_t rising) {
    for (const struct square *square = board->squares; square < board->squares + board->count;
         square++) {
        if (square->rising == rising && !board->is_tried[square->falling]) {
            board->is_tried[square->falling] = true;
            const struct square *holder = board->holders[square->falling];
            if (!holder || place_on(board, holder->rising)) {
                board->holders[square->falling] = square;
                return true;
            }
        }
    }
    return false;
}

static long place_most(struct board *board) {
    long bishops = 0;
    for (size_t rising = 0; rising < MOST_SQUARES; rising++) {
        memset(board->is_tried, 0, sizeof board->is_tried);
        bishops += place_on(board, rising);
    }
    return bishops;
}

static bool attacks(const struct square *one, const struct square *other) {
    return one->rising == other->rising || one->falling == other->falling;
}

/* The lowest goes first. */
static size_t rank(const struct board *board, const struct square *square, unsigned way) {
    if (way != LEAST_HARMFUL) {
        const size_t diagonal = way == BY_ROWS ? 0 : square->row + square->column;
        return diagonal * BISHOPS_LONGEST_SIDE +
               (way == BY_DIAGONALS_UPWARDS ? square->column : square->row);
    }
    size_t harm = 0;
    for (size_t i = 0; i < board->count; i++) {
        harm += attacks(square, &board->squares[i]);
    }
    return harm;
}

static long place_greedily(struct board *board, unsigned way) {
    long bishops = 0;
    for (; board->count != 0; bishops++) {
        struct square best = board->squares[0];
        size_t lowest = SIZE_MAX;
        for (size_t i = 0; i < board->count; i++) {
            const size_t own = rank(board, &board->squares[i], way);
            best = own < lowest ? board->squares[i] : best;
            lowest = own < lowest ? own : lowest;
        }
        size_t safe = 0;
        for (size_t i = 0; i < board->count; i++) {
            board->squares[safe] = board->squares[i];
            safe += !attacks(&best, &board->squares[i]);
        }
        board->count = safe;
    }
    return bishops;
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    long bishops = 0;
    for (size_t colour = 0; colour < 2; colour++) {
        struct board *board = must_take(arena, 1, sizeof *board);
        for (size_t i = 0; i < grid_area(instance); i++) {
            const puri_cell cell = grid_cell(instance, i);
            if ((made[COLOURS_BY_INDEX] ? i : cell.row + cell.column) % 2 == colour &&
                is_usable(made, instance, cell)) {
                board->squares[board->count++] =
                    (struct square){cell.row, cell.column, line_through(made, instance, cell, EAST),
                                    line_through(made, instance, cell, WEST)};
            }
        }
        bishops += made[NEVER_TAKEN_BACK] ? place_greedily(board, made[NEVER_TAKEN_BACK])
                                          : place_most(board);
    }
    return answer_number(out, bishops);
}

const struct mistakes bishops_mistakes = {MISTAKES, SQUARE_TRAITS, .probe_size = 6,
                                          .answer = answer};
