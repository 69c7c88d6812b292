/* Goes down the rows with one row of bits for each number of breaks: the cells that can be reached
 * with at most that many. */
#include "problems/wall-break/fast/direct_route.h"

#include <string.h>

/* The cells reached, and the open ones to their right as far as a wall. Adding a cell to the
 * stretch that it lies in sends a carry along the rest of the stretch. */
static uint64_t spread_right(uint64_t reached, uint64_t open) {
    const uint64_t stretches = reached | open;
    return reached | (((stretches + reached) ^ stretches) & stretches);
}

/* `reached` moves on from the row above to this one. `touched` comes in as the cells that one break
 * fewer gets next to, which this break can enter whatever they hold, and is left so for the next.
 * Returns whether anything is reached. */
static bool descend(const struct bit_rows *walls, size_t row, uint64_t *reached,
                    uint64_t *touched) {
    const uint64_t *row_walls = bit_row(walls, row);
    const size_t words = walls->stride;
    const uint64_t last_cells = ((uint64_t)1 << walls->columns % WORD_BITS) - 1;
    uint64_t carry = 0;
    uint64_t any = 0;
    for (size_t at = 0; at < words; at++) {
        const uint64_t entering = reached[at] | carry;
        const uint64_t open = ~row_walls[at];
        const uint64_t now = spread_right((entering & open) | touched[at], open) &
                             (at + 1 < words ? UINT64_MAX : last_cells);
        reached[at] = now;
        touched[at] = entering | now | now << 1;
        carry = now >> (WORD_BITS - 1);
        any |= now;
    }
    return any != 0;
}

/* `history` has `reached` as each row left it. A cell that was not entered from above was entered
 * from the left. */
static void trace(const struct bit_rows *walls, size_t breaks, const uint64_t *history,
                  puri_cell *route) {
    puri_cell cell = cell_of(walls->rows - 1, walls->columns - 1);
    for (size_t spent = breaks; cell.row != 0 || cell.column != 0;) {
        route[cell.row + cell.column] = cell;
        spent -= bit_rows_hold(walls, cell);
        const bool is_from_above =
            cell.row != 0 &&
            bits_hold(history + ((cell.row - 1) * (breaks + 1) + spent) * walls->stride,
                      cell.column);
        cell = cell_beside(cell, is_from_above ? NORTH : WEST);
    }
    route[0] = cell;
}

bool find_direct_route(const struct bit_rows *walls, size_t breaks, struct arena *arena,
                       bool *is_found, puri_cell *route) {
    const size_t words = walls->stride;
    const size_t all_words = (breaks + 1) * words;
    uint64_t *reached = arena_take(arena, all_words, sizeof *reached);
    uint64_t *touched = arena_take(arena, words, sizeof *touched);
    uint64_t *history = route ? arena_take(arena, walls->rows * all_words, sizeof *history) : NULL;
    if (!reached || !touched || (route && !history)) {
        return false;
    }
    for (size_t spent = 0; spent <= breaks; spent++) {
        reached[spent * words] = 1;
    }
    size_t fewest = 0;
    for (size_t row = 0; row < walls->rows && fewest <= breaks; row++) {
        memset(touched, 0, words * sizeof *touched);
        for (size_t spent = fewest; spent <= breaks; spent++) {
            if (!descend(walls, row, reached + spent * words, touched)) {
                fewest = spent + 1;
            }
        }
        if (route) {
            memcpy(history + row * all_words, reached, all_words * sizeof *reached);
        }
    }
    *is_found = bits_hold(reached + breaks * words, walls->columns - 1);
    if (route && *is_found) {
        trace(walls, breaks, history, route);
    }
    return true;
}
