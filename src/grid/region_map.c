#include "grid/region_map.h"

#include "grid/deque.h"

#include <string.h>

static const char *kind_of(const char *const *kinds, char symbol) {
    while (*kinds && !strchr(*kinds, symbol)) {
        kinds++;
    }
    return *kinds;
}

/* Spreads the region of the one queued cell over all of its kind that it can reach. */
static void flood(const puri_grid *grid, const char *kind, struct deque *queue, uint32_t *of_cell) {
    while (queue->count != 0) {
        const uint32_t index = deque_pop_front(queue);
        const puri_cell cell = grid_cell(grid, index);
        for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
            puri_cell next = cell_beside(cell, heading);
            if (grid_contains(grid, next) && of_cell[grid_index(grid, next)] == PURI_NO_REGION &&
                strchr(kind, grid_at(grid, next))) {
                of_cell[grid_index(grid, next)] = of_cell[index];
                deque_push_back(queue, (uint32_t)grid_index(grid, next));
            }
        }
    }
}

/* Returns the number of regions. */
static uint32_t flood_all(const puri_grid *grid, const char *const *kinds, struct deque *queue,
                          uint32_t *of_cell) {
    uint32_t count = 0;
    for (size_t i = 0; i < grid_area(grid); i++) {
        of_cell[i] = PURI_NO_REGION;
    }
    for (size_t i = 0; i < grid_area(grid); i++) {
        const char *kind = kind_of(kinds, grid_at(grid, grid_cell(grid, i)));
        if (kind && of_cell[i] == PURI_NO_REGION) {
            of_cell[i] = count++;
            deque_push_back(queue, (uint32_t)i);
            flood(grid, kind, queue, of_cell);
        }
    }
    return count;
}

bool region_map(const puri_grid *grid, const char *const *kinds, struct arena *arena,
                puri_regions *regions) {
    struct arena scratch = {0};
    struct deque queue;
    uint32_t *of_cell = arena_take(arena, grid_area(grid), sizeof *of_cell);
    if (!of_cell || !deque_open(&queue, grid_area(grid), &scratch)) {
        return false;
    }
    const size_t count = flood_all(grid, kinds, &queue, of_cell);
    arena_release(&scratch);
    uint32_t *sizes = arena_take(arena, count, sizeof *sizes);
    if (!sizes) {
        return false;
    }
    for (size_t i = 0; i < grid_area(grid); i++) {
        if (of_cell[i] != PURI_NO_REGION) {
            sizes[of_cell[i]]++;
        }
    }
    *regions = (puri_regions){count, sizes, of_cell};
    return true;
}
