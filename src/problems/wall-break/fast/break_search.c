/* Three searches work by the rule of wall_break.c, and each takes over where the one before does
 * not settle it: direct_route.c tries steps right and down alone, 64 cells at once; break_sweep.c
 * allows ever longer detours, 32 cells at once; break_walk.c goes cell by cell, with long corridors
 * folded up. For a witness, the length then tells which search to repeat with its steps kept. */
#include "problems/wall-break/fast/break_search.h"

#include "base/witness.h"
#include "grid/deque.h"
#include "problems/wall-break/fast/break_sweep.h"
#include "problems/wall-break/fast/break_walk.h"
#include "problems/wall-break/fast/direct_route.h"
#include "problems/wall-break/wall_break_rules.h"

#include <string.h>

/* Sweeps gain nothing on a narrow grid, nor on one that folds up to next to nothing. */
static bool is_worth_sweeping(const puri_grid *grid, const struct folding *folding) {
    enum { SHORTEST_SIDE = 32, LARGEST_RATIO = 64 };
    return grid->rows >= SHORTEST_SIDE && grid->columns >= SHORTEST_SIDE &&
           grid->rows <= LARGEST_RATIO * grid->columns &&
           grid_area(grid) <= LARGEST_RATIO * folded_area(folding);
}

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
    return outcome == SWEEP_GIVEN_UP ? break_walk(&folding, breaks, length, NULL)
                                     : outcome == SWEEP_SETTLED;
}

static bool pack_walls(struct bit_rows *walls, const puri_grid *grid, struct arena *scratch) {
    if (!bit_rows_open(walls, grid, scratch)) {
        return false;
    }
    bit_rows_add(walls, grid, WALL_BREAK_WALL);
    return true;
}

bool break_search(const puri_grid *grid, size_t breaks, struct arena *scratch, size_t *length) {
    struct bit_rows walls;
    bool is_direct = false;
    *length = grid->rows + grid->columns - 1;
    return pack_walls(&walls, grid, scratch) &&
           find_direct_route(&walls, breaks, scratch, &is_direct, NULL) &&
           (is_direct || search_detours(grid, &walls, breaks, scratch, length));
}

/* Without a route, lengths do not matter: this is the 0-1 search of maze.c, cut off at `breaks`. */
static bool find_reach(const puri_grid *grid, size_t breaks, struct arena *scratch,
                       uint8_t *fewest) {
    struct deque queue;
    if (!deque_open(&queue, grid_area(grid), scratch)) {
        return false;
    }
    memset(fewest, PURI_WALL_BREAK_OUT_OF_REACH, grid_area(grid));
    fewest[0] = 0;
    deque_push_back(&queue, 0);
    const uint32_t columns = (uint32_t)grid->columns; /* grid_cell divides in 64 bits, slowly */
    while (queue.count != 0) {
        const uint32_t here = deque_pop_front(&queue);
        const puri_cell cell = {here / columns, here % columns};
        for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
            const puri_cell next = cell_beside(cell, heading);
            const uint32_t index = (uint32_t)grid_index(grid, next);
            if (!grid_contains(grid, next) || fewest[index] != PURI_WALL_BREAK_OUT_OF_REACH) {
                continue;
            }
            if (grid_at(grid, next) == WALL_BREAK_OPEN) {
                fewest[index] = fewest[here];
                deque_push_front(&queue, index);
            } else if (fewest[here] < breaks) {
                fewest[index] = (uint8_t)(fewest[here] + 1);
                deque_push_back(&queue, index);
            }
        }
    }
    return true;
}

bool break_search_witness(const puri_grid *grid, size_t breaks, struct arena *scratch,
                          puri_wall_break_witness *witness) {
    size_t length = 0;
    if (!break_search(grid, breaks, scratch, &length)) {
        return false;
    }
    if (length == 0) {
        uint8_t *fewest = witness_take(witness, grid_area(grid), sizeof *fewest);
        witness->fewest_breaks = fewest;
        return fewest && find_reach(grid, breaks, scratch, fewest);
    }
    puri_cell *cells = witness_take(witness, length, sizeof *cells);
    witness->route = (puri_route){length, cells};
    struct bit_rows walls;
    struct folding folding;
    bool is_direct = length == grid->rows + grid->columns - 1;
    return cells && pack_walls(&walls, grid, scratch) &&
           (is_direct ? find_direct_route(&walls, breaks, scratch, &is_direct, cells)
                      : folding_make(&folding, &walls, scratch) &&
                            break_walk(&folding, breaks, &length, cells));
}
