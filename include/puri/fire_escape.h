/* fire-escape: the fewest minutes in which a person can leave a burning maze. */
#ifndef PURI_FIRE_ESCAPE_H
#define PURI_FIRE_ESCAPE_H

#include "puri.h"

/* `maze` has sides up to 10,000,000 and at most 100,000,000 cells, with '.' for an open cell, '#'
 * for a wall, 'F' for a fire and exactly one 'J' for the person. `*minutes` is PURI_NEVER if there
 * is no escape. Takes O(cells) time, and under a byte for each cell of a large square. */
PURI_API puri_status puri_fire_escape_solve(const puri_grid *maze, uint32_t *minutes,
                                            puri_error *error);

/* The same, with the route and the fire's progress, in 12 bytes for each cell and 8 for each step.
 * Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_fire_escape_explain(const puri_grid *maze, puri_escape_witness **witness,
                                              puri_error *error);

#endif
