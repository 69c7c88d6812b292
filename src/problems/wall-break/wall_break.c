/* Idea: search breadth first over pairs of a cell and the walls broken on the way to it, and let a
 * later arrival into a cell only if it has broken fewer than every earlier one.
 *
 * Why it is right: arrivals leave the queue in order of length. Whatever one can still do, an
 * earlier one that has broken no more walls can do as soon. So one number for each cell, the fewest
 * breaks that it has seen, says all that matters. A plain "visited" would not: a longer way round
 * may save the break that is needed later.
 *
 * Cost: O(cells * (K + 1)) time and memory, since a cell is entered at most K + 1 times. `solve`,
 * and `explain` on a large grid, get the same from fast/break_search.c. */
#include "puri/wall_break.h"

#include "base/failure.h"
#include "base/witness.h"
#include "problems/wall-break/fast/break_search.h"
#include "problems/wall-break/wall_break_rules.h"

#include <string.h>

/* Up to here the plain search takes about as long as starting a process. */
enum { MOST_PLAIN_ARRIVALS = 60000 };

struct arrival {
    puri_cell cell;
    uint32_t broken;
    uint32_t length; /* of its route, in cells */
    const struct arrival *before;
};

/* Returns the first arrival at the goal, or else NULL with the fewest breaks to every cell. */
static const struct arrival *search(const puri_grid *grid, size_t breaks, struct arrival *queue,
                                    uint8_t *fewest) {
    memset(fewest, PURI_WALL_BREAK_OUT_OF_REACH, grid_area(grid));
    fewest[0] = 0;
    queue[0] = (struct arrival){cell_of(0, 0), .broken = 0, .length = 1};
    for (size_t front = 0, queued = 1; front < queued; front++) {
        const struct arrival *here = &queue[front];
        if (same_cell(here->cell, grid_last_cell(grid))) {
            return here;
        }
        for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
            const puri_cell next = cell_beside(here->cell, heading);
            if (!grid_contains(grid, next)) {
                continue;
            }
            const uint32_t broken = here->broken + (grid_at(grid, next) == WALL_BREAK_WALL);
            if (broken <= breaks && broken < fewest[grid_index(grid, next)]) {
                fewest[grid_index(grid, next)] = (uint8_t)broken;
                queue[queued++] = (struct arrival){next, broken, here->length + 1, here};
            }
        }
    }
    return NULL;
}

/* False if memory has run out. */
static bool fill_witness(const puri_grid *grid, size_t breaks, struct arena *scratch,
                         puri_wall_break_witness *witness) {
    const size_t most_arrivals = grid_area(grid) * (breaks + 1);
    if (most_arrivals > MOST_PLAIN_ARRIVALS) {
        return break_search_witness(grid, breaks, scratch, witness);
    }
    struct arrival *queue = arena_take(scratch, most_arrivals, sizeof *queue);
    uint8_t *fewest = witness_take(witness, grid_area(grid), sizeof *fewest);
    if (!queue || !fewest) {
        return false;
    }
    const struct arrival *goal = search(grid, breaks, queue, fewest);
    if (!goal) {
        witness->fewest_breaks = fewest;
        return true;
    }
    puri_cell *cells = witness_take(witness, goal->length, sizeof *cells);
    for (const struct arrival *step = goal; cells && step; step = step->before) {
        cells[step->length - 1] = step->cell;
    }
    witness->route = (puri_route){goal->length, cells};
    return cells != NULL;
}

static puri_status check(const puri_grid *grid, size_t breaks, puri_error *error) {
    puri_status status = bound_check_count(&WALL_BREAK_BREAKS, breaks, error);
    if (status == PURI_OK) {
        status = grid_check(grid, &WALL_BREAK_GRID, error);
    }
    if (status == PURI_OK) {
        long long states = (long long)grid_area(grid) * (long long)(breaks + 1);
        status = bound_check(&WALL_BREAK_STATES, states, error);
    }
    return status == PURI_OK ? grid_check_corners(grid, WALL_BREAK_OPEN, WALL_BREAK_CORNER, error)
                             : status;
}

puri_status puri_wall_break_explain(const puri_grid *grid, size_t breaks,
                                    puri_wall_break_witness **witness, puri_error *error) {
    *witness = NULL;
    puri_status status = check(grid, breaks, error);
    if (status != PURI_OK) {
        return status;
    }
    struct arena scratch = {0};
    puri_wall_break_witness *found = witness_new(sizeof *found);
    *witness = witness_if_filled(found, found && fill_witness(grid, breaks, &scratch, found));
    arena_release(&scratch);
    return *witness ? PURI_OK : fail_no_memory(error);
}

puri_status puri_wall_break_solve(const puri_grid *grid, size_t breaks, size_t *length,
                                  puri_error *error) {
    puri_status status = check(grid, breaks, error);
    if (status != PURI_OK) {
        return status;
    }
    struct arena scratch = {0};
    if (!break_search(grid, breaks, &scratch, length)) {
        status = fail_no_memory(error);
    }
    arena_release(&scratch);
    return status;
}
