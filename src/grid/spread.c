#include "grid/spread.h"

#include "grid/deque.h"

static void queue_sources(const puri_grid *grid, char source, uint32_t *times,
                          struct deque *queue) {
    for (puri_cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.column = 0; cell.column < grid->columns; cell.column++) {
            uint32_t index = (uint32_t)grid_index(grid, cell);
            times[index] = PURI_NEVER;
            if (grid_at(grid, cell) == source) {
                times[index] = 0;
                deque_push_back(queue, index);
            }
        }
    }
}

const uint32_t *spread_times(const puri_grid *grid, char source, char wall,
                             const uint32_t *deadlines, struct arena *arena) {
    uint32_t *times = arena_take(arena, grid_area(grid), sizeof *times);
    struct arena scratch = {0};
    struct deque queue;
    if (!times || !deque_open(&queue, grid_area(grid), &scratch)) {
        return NULL;
    }
    queue_sources(grid, source, times, &queue);
    while (queue.count != 0) {
        const puri_cell cell = grid_cell(grid, deque_pop_front(&queue));
        const uint32_t time = times[grid_index(grid, cell)] + 1;
        for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
            puri_cell next = cell_beside(cell, heading);
            uint32_t index = (uint32_t)grid_index(grid, next);
            if (grid_contains(grid, next) && times[index] == PURI_NEVER &&
                grid_at(grid, next) != wall && (!deadlines || time < deadlines[index])) {
                times[index] = time;
                deque_push_back(&queue, index);
            }
        }
    }
    arena_release(&scratch);
    return times;
}

puri_cell spread_last_cell(const puri_grid *grid, const uint32_t *times) {
    size_t last = 0;
    for (size_t i = 1; i < grid_area(grid); i++) {
        if (times[i] != PURI_NEVER && (times[last] == PURI_NEVER || times[i] > times[last])) {
            last = i;
        }
    }
    return grid_cell(grid, last);
}

puri_cell spread_cell_before(const puri_grid *grid, const uint32_t *times, puri_cell cell) {
    const uint32_t time = times[grid_index(grid, cell)] - 1;
    for (enum direction heading = NORTH;; heading++) {
        puri_cell before = cell_beside(cell, heading);
        if (grid_contains(grid, before) && times[grid_index(grid, before)] == time) {
            return before;
        }
    }
}
