/* Which regions a wall would join. */
#ifndef PURI_REGIONS_BESIDE_H
#define PURI_REGIONS_BESIDE_H

#include "grid/grid.h"

/* Stores each different region among the cell's neighbours once, and returns how many. */
size_t regions_beside(const puri_grid *grid, const puri_regions *regions, puri_cell cell,
                      uint32_t found[DIRECTION_COUNT]);

#endif
