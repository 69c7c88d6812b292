#include "corridor.h"

#include "bits.h"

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

/* Hurries to the last cell of the straight stretch ahead, if the walk is at the start of one. */
static void hurry(const puri_grid *grid, char wall, struct corridor_walk *walk) {
    const char *at = grid_row(grid, walk->cell.row) + walk->cell.column;
    const bool is_forward = walk->heading == EAST || walk->heading == SOUTH;
    const bool is_across = walk->heading == EAST || walk->heading == WEST;
    uint32_t *place = is_across ? &walk->cell.column : &walk->cell.row;
    const size_t room = is_forward ? (is_across ? grid->columns : grid->rows) - 1 - *place : *place;
    const ptrdiff_t stride = (ptrdiff_t)grid->stride;
    const size_t length = is_across ? straight_across(at, grid->stride, is_forward, room, wall)
                                    : straight_down(at, is_forward ? stride : -stride, room, wall);
    const uint32_t steps = (uint32_t)length - (length != 0);
    *place = is_forward ? *place + steps : *place - steps;
    walk->steps += steps;
}

struct corridor_walk follow_corridor(const puri_grid *grid, char wall, struct corridor_walk walk) {
    while (!is_on_border(grid, walk.cell)) {
        const char *at = grid_row(grid, walk.cell.row) + walk.cell.column;
        unsigned ways =
            (unsigned)((*(at - grid->stride) != wall) << NORTH | (at[1] != wall) << EAST |
                       (at[grid->stride] != wall) << SOUTH | (at[-1] != wall) << WEST);
        ways &= ~(1U << opposite(walk.heading));
        if (ways == 0 || (ways & (ways - 1)) != 0) {
            break;
        }
        const bool goes_straight = ways == 1U << walk.heading;
        walk.heading = (enum direction)lowest_bit(ways);
        walk.cell = cell_beside(walk.cell, walk.heading);
        walk.steps++;
        if (goes_straight && !is_on_border(grid, walk.cell)) {
            hurry(grid, wall, &walk);
        }
    }
    return walk;
}
