/* The plain flood fill: tells every cell its region. fast/regions.h is the quick way to count. */
#ifndef PURI_REGION_MAP_H
#define PURI_REGION_MAP_H

#include "base/arena.h"
#include "grid/grid.h"

/* Neighbours are joined if one of `kinds`, a list of strings that ends with NULL, holds the symbols
 * of both. A cell of no kind is in no region. False if memory has run out. */
bool region_map(const puri_grid *grid, const char *const *kinds, struct arena *arena,
                puri_regions *regions);

#endif
