/* Idea: entering a black room costs 1 and entering a white one costs 0, so the answer is a shortest
 * path with weights 0 and 1. A breadth-first search finds it if white rooms jump the queue.
 *
 * Why it is right: the queue only ever holds rooms of some cost c followed by rooms of cost c + 1,
 * so rooms leave it in order of cost. What a room costs to enter does not depend on the side it is
 * entered from, so its first visitor is also its cheapest, and no room is queued twice.
 *
 * Cost: O(cells) time and memory. */
#include "puri/maze.h"

#include "base/failure.h"
#include "base/witness.h"
#include "grid/deque.h"
#include "grid/route.h"
#include "problems/maze/maze_rules.h"

/* Returns how each room was entered, or NULL if memory has run out. */
static const uint8_t *search(const puri_grid *rooms, struct arena *scratch) {
    const size_t goal = grid_area(rooms) - 1;
    uint8_t *reached = arena_take(scratch, grid_area(rooms), sizeof *reached);
    struct deque queue;
    if (!reached || !deque_open(&queue, grid_area(rooms), scratch)) {
        return NULL;
    }
    reached[0] = REACHED_AT_START;
    deque_push_back(&queue, 0);
    while (reached[goal] == NOT_REACHED) {
        puri_cell room = grid_cell(rooms, deque_pop_front(&queue));
        for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
            puri_cell next = cell_beside(room, heading);
            uint32_t index = (uint32_t)grid_index(rooms, next);
            if (!grid_contains(rooms, next) || reached[index] != NOT_REACHED) {
                continue;
            }
            reached[index] = reached_heading(heading);
            if (grid_at(rooms, next) == MAZE_WHITE) {
                deque_push_front(&queue, index);
            } else {
                deque_push_back(&queue, index);
            }
        }
    }
    return reached;
}

static size_t count_black_rooms(const puri_grid *rooms, const uint8_t *reached) {
    size_t count = 0;
    for (puri_cell room = grid_last_cell(rooms); grid_index(rooms, room) != 0;) {
        room = route_cell_before(rooms, reached, room);
        count += grid_at(rooms, room) == MAZE_BLACK;
    }
    return count;
}

static puri_status check(const puri_grid *rooms, puri_error *error) {
    puri_status status = grid_check(rooms, &MAZE_GRID, error);
    return status == PURI_OK ? grid_check_corners(rooms, MAZE_WHITE, MAZE_CORNER, error) : status;
}

puri_status puri_maze_solve(const puri_grid *rooms, size_t *conversions, puri_error *error) {
    puri_status status = check(rooms, error);
    if (status != PURI_OK) {
        return status;
    }
    struct arena scratch = {0};
    const uint8_t *reached = search(rooms, &scratch);
    if (reached) {
        *conversions = count_black_rooms(rooms, reached);
    } else {
        status = fail_no_memory(error);
    }
    arena_release(&scratch);
    return status;
}

puri_status puri_maze_explain(const puri_grid *rooms, puri_maze_witness **witness,
                              puri_error *error) {
    *witness = NULL;
    puri_status status = check(rooms, error);
    if (status != PURI_OK) {
        return status;
    }
    struct arena scratch = {0};
    const uint8_t *reached = search(rooms, &scratch);
    puri_maze_witness *found = witness_new(sizeof *found);
    if (reached && found &&
        route_trace(rooms, reached, grid_last_cell(rooms), witness_arena(found), &found->route)) {
        found->conversions = count_black_rooms(rooms, reached);
        *witness = found;
    } else {
        puri_witness_free(found);
        status = fail_no_memory(error);
    }
    arena_release(&scratch);
    return status;
}
