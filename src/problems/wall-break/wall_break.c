/* Idea: search breadth first over pairs of a cell and the breaks still in hand, and let a later
 * arrival into a cell only if it has more breaks in hand than every earlier one.
 *
 * Why it is right: whatever an arrival can still do, an earlier one with as many breaks can do
 * sooner. So one number for each cell, the most breaks it has seen, says all that matters.
 *
 * Three searches work by that rule, and each takes over where the one before does not settle it:
 * direct_route.c tries steps right and down alone, 64 cells at once; break_sweep.c allows ever
 * longer detours, 32 cells at once; break_walk.c goes cell by cell, with long corridors folded up.
 *
 * Cost: O(cells * (K + 1)) time, since a cell improves at most K + 1 times, and O(cells) memory. */
#include "puri/wall_break.h"

#include "base/failure.h"
#include "problems/wall-break/break_sweep.h"
#include "problems/wall-break/break_walk.h"
#include "problems/wall-break/direct_route.h"
#include "problems/wall-break/wall_break_rules.h"

/* Sweeps gain nothing on a narrow grid, nor on one that folds up to next to nothing. */
static bool is_worth_sweeping(const puri_grid *grid, const struct folding *folding) {
    enum { SHORTEST_SIDE = 32, LARGEST_RATIO = 64 };
    return grid->rows >= SHORTEST_SIDE && grid->columns >= SHORTEST_SIDE &&
           grid->rows <= LARGEST_RATIO * grid->columns &&
           grid_area(grid) <= LARGEST_RATIO * folded_area(folding);
}

/* This and the next return false if memory has run out. */
static bool search_detours(const puri_grid *grid, const struct bit_rows *walls, size_t breaks,
                           struct arena *scratch, size_t *length) {
    struct folding folding;
    if (!folding_make(&folding, walls, scratch)) {
        return false;
    }
    const size_t patience = folded_area(&folding) / 8;
    enum sweep_outcome outcome = is_worth_sweeping(grid, &folding)
                                     ? break_sweep(grid, breaks, patience, length)
                                     : SWEEP_GIVEN_UP;
    return outcome == SWEEP_GIVEN_UP ? break_walk(&folding, breaks, length)
                                     : outcome == SWEEP_SETTLED;
}

static bool search(const puri_grid *grid, size_t breaks, struct arena *scratch, size_t *length) {
    struct bit_rows walls;
    bool is_direct = false;
    if (!bit_rows_open(&walls, grid, scratch)) {
        return false;
    }
    bit_rows_add(&walls, grid, WALL_BREAK_WALL);
    if (!find_direct_route(&walls, breaks, scratch, &is_direct)) {
        return false;
    }
    *length = grid->rows + grid->columns - 1;
    return is_direct || search_detours(grid, &walls, breaks, scratch, length);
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
