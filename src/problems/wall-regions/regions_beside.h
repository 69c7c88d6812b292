/* Which regions a wall would join. */
#ifndef PURI_REGIONS_BESIDE_H
#define PURI_REGIONS_BESIDE_H

#include "grid/grid.h"

/* Stores each different region among the cell's neighbours once, and returns how many. */
static inline size_t regions_beside(const puri_grid *grid, const puri_regions *regions,
                                    puri_cell cell, uint32_t found[DIRECTION_COUNT]) {
    size_t count = 0;
    for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
        puri_cell next = cell_beside(cell, heading);
        uint32_t region =
            grid_contains(grid, next) ? regions->of_cell[grid_index(grid, next)] : PURI_NO_REGION;
        bool is_new = region != PURI_NO_REGION;
        for (size_t i = 0; i < count; i++) {
            is_new = is_new && found[i] != region;
        }
        if (is_new) {
            found[count++] = region;
        }
    }
    return count;
}

#endif
