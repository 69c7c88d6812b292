/* The idea of wall_break.c in its plain form, which also remembers the way back. A state is a cell
 * and the breaks spent on reaching it, numbered spent * cells + cell. */
#include "base/failure.h"
#include "base/witness.h"
#include "grid/deque.h"
#include "grid/route.h"
#include "problems/wall-break/wall_break_rules.h"
#include "puri/wall_break.h"

#include <string.h>

struct search {
    const puri_grid *grid;
    size_t breaks;
    uint8_t *fewest;  /* for each cell: the fewest breaks that have reached it */
    uint8_t *reached; /* for each state: how it was entered */
    struct deque queue;
};

static void visit_neighbours(struct search *search, uint32_t state) {
    const puri_grid *grid = search->grid;
    const uint32_t area = (uint32_t)grid_area(grid);
    const puri_cell cell = grid_cell(grid, state % area);
    for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
        puri_cell next = cell_beside(cell, heading);
        if (!grid_contains(grid, next)) {
            continue;
        }
        const size_t index = grid_index(grid, next);
        const size_t spent = state / area + (grid_at(grid, next) == WALL_BREAK_WALL);
        if (spent <= search->breaks && spent < search->fewest[index]) {
            search->fewest[index] = (uint8_t)spent;
            search->reached[spent * area + index] = reached_heading(heading);
            deque_push_back(&search->queue, (uint32_t)(spent * area + index));
        }
    }
}

/* Follows the route back from the goal, and returns its length. `end` may be NULL; if not, the
 * cells are stored before it. */
static size_t walk_back(const struct search *search, puri_cell *end) {
    const puri_grid *grid = search->grid;
    puri_cell cell = grid_last_cell(grid);
    size_t spent = search->fewest[grid_index(grid, cell)];
    for (size_t length = 1;; length++) {
        if (end) {
            *--end = cell;
        }
        if (grid_index(grid, cell) == 0) {
            return length;
        }
        const uint8_t *reached = search->reached + spent * grid_area(grid);
        spent -= grid_at(grid, cell) == WALL_BREAK_WALL;
        cell = route_cell_before(grid, reached, cell);
    }
}

/* False if memory has run out. */
static bool fill_witness(const puri_grid *grid, size_t breaks, struct arena *scratch,
                         puri_wall_break_witness *witness) {
    const size_t area = grid_area(grid);
    struct search search = {grid, breaks, .fewest = arena_take(witness_arena(witness), area, 1),
                            .reached = arena_take(scratch, breaks + 1, area)};
    if (!search.fewest || !search.reached ||
        !deque_open(&search.queue, (breaks + 1) * area, scratch)) {
        return false;
    }
    memset(search.fewest, PURI_WALL_BREAK_OUT_OF_REACH, area);
    search.fewest[0] = 0;
    deque_push_back(&search.queue, 0);
    while (search.queue.count != 0 && search.fewest[area - 1] > breaks) {
        visit_neighbours(&search, deque_pop_front(&search.queue));
    }
    if (search.fewest[area - 1] > breaks) {
        witness->fewest_breaks = search.fewest;
        return true;
    }
    const size_t length = walk_back(&search, NULL);
    puri_cell *cells = arena_take(witness_arena(witness), length, sizeof *cells);
    if (cells) {
        witness->route = (puri_route){walk_back(&search, cells + length), cells};
    }
    return cells != NULL;
}

puri_status puri_wall_break_explain(const puri_grid *grid, size_t breaks,
                                    puri_wall_break_witness **witness, puri_error *error) {
    *witness = NULL;
    puri_status status = wall_break_check(grid, breaks, error);
    if (status != PURI_OK) {
        return status;
    }
    struct arena scratch = {0};
    puri_wall_break_witness *found = witness_new(sizeof *found);
    if (found && fill_witness(grid, breaks, &scratch, found)) {
        *witness = found;
    } else {
        puri_witness_free(found);
        status = fail_no_memory(error);
    }
    arena_release(&scratch);
    return status;
}
