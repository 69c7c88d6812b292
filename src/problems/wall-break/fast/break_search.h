/* What wall_break.c finds, for large grids. Both take a grid that has been checked, and return
 * false if memory has run out. */
#ifndef PURI_BREAK_SEARCH_H
#define PURI_BREAK_SEARCH_H

#include "base/arena.h"
#include "puri/wall_break.h"

/* Stores the cells on a shortest route, or 0 for none. */
bool break_search(const puri_grid *grid, size_t breaks, struct arena *scratch, size_t *length);

/* Fills a witness that comes from witness_new. */
bool break_search_witness(const puri_grid *grid, size_t breaks, struct arena *scratch,
                          puri_wall_break_witness *witness);

#endif
