/* A naive way to find regions, which shares nothing with the library's two. */
#ifndef PURI_REGION_TWIN_H
#define PURI_REGION_TWIN_H

#include "base/arena.h"
#include "puri/puri.h"

/* The regions of equal symbols, leaving out the cells that hold `wall`. */
puri_regions regions_by_relaxing(const puri_grid *grid, char wall, struct arena *scratch);

void assert_same_regions(const puri_grid *grid, const puri_regions *one, const puri_regions *other);

#endif
