/* Idea: search breadth first over pairs of a cell and the breaks still in hand, and let a later
 * arrival into a cell only if it has more breaks in hand than every earlier one.
 *
 * Why it is right: whatever an arrival can still do, an earlier one with as many breaks can do
 * sooner. So one number for each cell, the most breaks it has seen, says all that matters.
 *
 * Cost: O(cells * (K + 1)) time, since a cell improves at most K + 1 times, and O(cells) memory. */
#include "wall_break.h"

#include "break_walk.h"
#include "failure.h"
#include "wall_break_rules.h"

/* False if memory has run out. */
static bool search(const puri_grid *grid, size_t breaks, struct arena *scratch, size_t *length) {
    struct bit_rows walls;
    struct folding folding;
    if (!bit_rows_open(&walls, grid, scratch)) {
        return false;
    }
    bit_rows_add(&walls, grid, WALL_BREAK_WALL);
    return folding_make(&folding, &walls, scratch) && break_walk(&folding, breaks, length);
}

puri_status puri_wall_break_solve(const puri_grid *grid, size_t breaks, size_t *length,
                                  puri_error *error) {
    puri_status status = wall_break_check(grid, breaks, error);
    if (status != PURI_OK) {
        return status;
    }
    struct arena scratch = {0};
    if (!search(grid, breaks, &scratch, length)) {
        status = fail_no_memory(error);
    }
    arena_release(&scratch);
    return status;
}
