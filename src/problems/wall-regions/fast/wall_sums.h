/* The last digit of each wall's count, a row at a time. */
#ifndef PURI_WALL_SUMS_H
#define PURI_WALL_SUMS_H

#include "base/arena.h"
#include "puri/wall_regions.h"

/* As puri_wall_regions_solve, for a grid that has been checked. */
puri_status send_wall_sums(const puri_grid *grid, puri_wall_regions_sink *sink, void *context,
                           struct arena *scratch, puri_error *error);

#endif
