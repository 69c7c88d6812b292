/* wall-break: the shortest route between two corners that may break a number of walls. */
#ifndef PURI_WALL_BREAK_H
#define PURI_WALL_BREAK_H

#include "puri.h"

/* `grid` has '0' for an open cell and '1' for a wall, in sides of 1 to 1,000,000 and at most
 * 100,000,000 cells; its top left and bottom right cells are open. `breaks` is at most 100, and
 * cells * (breaks + 1) at most 1,100,000,000. `*length` receives the cells on a shortest route, or
 * 0 if there is none. Takes O(cells * (breaks + 1)) time; unless the grid is narrow, about 3 bytes
 * for each cell. */
PURI_API puri_status puri_wall_break_solve(const puri_grid *grid, size_t breaks, size_t *length,
                                           puri_error *error);

enum { PURI_WALL_BREAK_OUT_OF_REACH = UINT8_MAX };

typedef struct puri_wall_break_witness {
    puri_route route; /* a shortest one; of length 0 if there is none */
    /* Only if there is no route, else NULL. Row by row: the fewest breaks that reach each cell, or
     * PURI_WALL_BREAK_OUT_OF_REACH. */
    const uint8_t *fewest_breaks;
} puri_wall_break_witness;

/* The route itself. Unless the grid is small or narrow, it takes about breaks + 7 bytes for each
 * cell at most, and 8 for each step. Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_wall_break_explain(const puri_grid *grid, size_t breaks,
                                             puri_wall_break_witness **witness, puri_error *error);

#endif
