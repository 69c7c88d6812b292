#include "problems/evacuation/fast/corridor.h"

#include "base/bits.h"
#include "base/sizes.h"

#include <string.h>

enum { STRETCH = sizeof(uint64_t) };

static const uint64_t EVERY_BYTE = UINT64_C(0x0101010101010101);

/* Has a zero byte for each wall among eight cells. */
static uint64_t unlike_walls(const char *cells, char wall) {
    uint64_t bytes = 0;
    memcpy(&bytes, cells, sizeof bytes);
    return bytes ^ EVERY_BYTE * (unsigned char)wall;
}

static bool has_zero_byte(uint64_t bytes) {
    return ((bytes - EVERY_BYTE) & ~bytes & EVERY_BYTE << 7) != 0;
}

/* How many of the `room` cells from `at` on, along a row, are open and walled in on both sides.
 * Only whole stretches count. */
static size_t straight_across(const char *at, size_t stride, bool is_forward, size_t room,
                              char wall) {
    size_t length = 0;
    for (; length + STRETCH <= room; length += STRETCH) {
        const char *cells = is_forward ? at + length : at - length - (STRETCH - 1);
        if ((unlike_walls(cells - stride, wall) | unlike_walls(cells + stride, wall)) != 0 ||
            has_zero_byte(unlike_walls(cells, wall))) {
            break;
        }
    }
    return length;
}

/* The same along a column, cell by cell. */
static size_t straight_down(const char *at, ptrdiff_t step, size_t room, char wall) {
    size_t length = 0;
    for (; length < room && at[-1] == wall && at[0] != wall && at[1] == wall; at += step) {
        length++;
    }
    return length;
}

/* Goes to the last of the straight cells that begin with the walker's own, if they do. */
static size_t hurry(const puri_grid *grid, char wall, struct walker *walker, size_t limit) {
    const char *at = grid_row(grid, walker->cell.row) + walker->cell.column;
    const bool is_forward = walker->heading == EAST || walker->heading == SOUTH;
    const bool is_across = walker->heading == EAST || walker->heading == WEST;
    const size_t place = is_across ? walker->cell.column : walker->cell.row;
    const size_t side = is_across ? grid->columns : grid->rows;
    const size_t room = smaller(limit, is_forward ? side - 1 - place : place);
    const ptrdiff_t stride = (ptrdiff_t)grid->stride;
    const size_t length = is_across ? straight_across(at, grid->stride, is_forward, room, wall)
                                    : straight_down(at, is_forward ? stride : -stride, room, wall);
    const size_t steps = length - (length != 0);
    const size_t end = is_forward ? place + steps : place - steps;
    walker->cell = is_across ? cell_of(walker->cell.row, end) : cell_of(end, walker->cell.column);
    return steps;
}

/* Bit d is set if the neighbour in direction d, of a cell off the border, is no wall. */
static unsigned ways_from(const puri_grid *grid, char wall, puri_cell cell) {
    const char *at = grid_row(grid, cell.row) + cell.column;
    return (unsigned)((*(at - grid->stride) != wall) << NORTH | (at[1] != wall) << EAST |
                      (at[grid->stride] != wall) << SOUTH | (at[-1] != wall) << WEST);
}

size_t follow_corridor(const puri_grid *grid, char wall, struct walker *walker, size_t limit) {
    struct walker now = *walker;
    size_t steps = 0;
    while (steps < limit && !is_on_border(grid, now.cell)) {
        const unsigned ways = ways_from(grid, wall, now.cell) & ~(1U << opposite(now.heading));
        if (ways == 0 || (ways & (ways - 1)) != 0) {
            break;
        }
        const bool goes_straight = ways == 1U << now.heading;
        now.heading = (enum direction)lowest_bit(ways);
        now.cell = cell_beside(now.cell, now.heading);
        steps++;
        if (goes_straight) {
            steps += hurry(grid, wall, &now, limit - steps);
        }
    }
    *walker = now;
    return steps;
}
