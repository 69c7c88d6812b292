/* Goes down the rows with one row of bits for each number of breaks: the cells that can be reached
 * with at most that many. */
#include "problems/wall-break/direct_route.h"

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

bool find_direct_route(const struct bit_rows *walls, size_t breaks, struct arena *arena,
                       bool *is_found) {
    const size_t words = walls->stride;
    uint64_t *reached = arena_take(arena, (breaks + 1) * words, sizeof *reached);
    uint64_t *touched = arena_take(arena, words, sizeof *touched);
    if (!reached || !touched) {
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
    }
    const size_t goal = walls->columns - 1;
    *is_found = reached[breaks * words + goal / WORD_BITS] >> goal % WORD_BITS & 1;
    return true;
}
