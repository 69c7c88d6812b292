/* wall-regions: for each wall, the size of the open region that opening it alone would make. */
#ifndef PURI_WALL_REGIONS_H
#define PURI_WALL_REGIONS_H

#include "puri.h"

/* Receives a row of the answer: '0' for an open cell, and for a wall the last digit of its count.
 * No NUL ends the digits, and they last only for the call. Returning false stops the solver. */
typedef bool puri_wall_regions_sink(void *context, const char *digits, size_t length);

/* `grid` has '0' for an open cell and '1' for a wall, in sides of 1 to 1,000,000 and at most
 * 100,000,000 cells. The rows go to `sink` from the top, once nothing but the sink can fail; if it
 * does, the status is PURI_WRITE_FAILED. Takes nearly O(cells) time, and a little over 4 bytes for
 * each cell at most, plus 21 for each column. */
PURI_API puri_status puri_wall_regions_solve(const puri_grid *grid, puri_wall_regions_sink *sink,
                                             void *context, puri_error *error);

typedef struct puri_wall_regions_witness {
    puri_regions regions;   /* of the open cells */
    const uint32_t *counts; /* row by row: 0 for an open cell, and a wall's whole count */
} puri_wall_regions_witness;

/* The regions and the counts, in 10 bytes for each cell at most. Release `*witness` with
 * puri_witness_free. */
PURI_API puri_status puri_wall_regions_explain(const puri_grid *grid,
                                               puri_wall_regions_witness **witness,
                                               puri_error *error);

#endif
