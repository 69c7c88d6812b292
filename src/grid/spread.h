/* The plain breadth-first search: when does something that spreads reach each cell? */
#ifndef PURI_SPREAD_H
#define PURI_SPREAD_H

#include "base/arena.h"
#include "grid/grid.h"
#include "puri/puri.h"

/* Starts at time 0 from every cell that holds `source`, and takes one unit of time to cross a side.
 * It enters no `wall`, and no cell at or after its time in `deadlines`, which may be NULL.
 * Returns a time for each cell, or PURI_NEVER; NULL if memory has run out. */
const uint32_t *spread_times(const puri_grid *grid, char source, char wall,
                             const uint32_t *deadlines, struct arena *arena);

/* The first of the cells that are reached last. At least one cell must have been reached. */
puri_cell spread_last_cell(const puri_grid *grid, const uint32_t *times);

/* A neighbour that was reached just before `cell`, which is reached but not a source. */
puri_cell spread_cell_before(const puri_grid *grid, const uint32_t *times, puri_cell cell);

#endif
