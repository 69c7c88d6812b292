/* Turns the directions that a search leaves behind into a route. */
#ifndef PURI_ROUTE_H
#define PURI_ROUTE_H

#include "base/arena.h"
#include "grid/grid.h"

/* A search keeps one byte for each cell: 0 until the cell is reached, then how it was entered. */
enum { NOT_REACHED = 0, REACHED_AT_START = 1 + DIRECTION_COUNT };

static inline uint8_t reached_heading(enum direction direction) {
    return (uint8_t)(1 + direction);
}

/* The cell from which `cell`, reached but not a start, was entered. */
puri_cell route_cell_before(const puri_grid *grid, const uint8_t *reached, puri_cell cell);

/* The route from a start to `end`, which must have been reached. False if memory has run out. */
bool route_trace(const puri_grid *grid, const uint8_t *reached, puri_cell end, struct arena *arena,
                 puri_route *route);

#endif
