/* fire: the fewest seconds in which a person can leave a burning building. */
#ifndef PURI_FIRE_H
#define PURI_FIRE_H

#include "puri.h"

/* Solves one map, of sides up to 10,000,000 and at most 100,000,000 cells, with '.' for an open
 * cell, '#' for a wall, '*' for a fire and exactly one '@' for the person. `*seconds` is PURI_NEVER
 * if there is no escape. Takes O(cells) time, and under a byte for each cell of a large square. */
PURI_API puri_status puri_fire_solve(const puri_grid *map, uint32_t *seconds, puri_error *error);

/* The same, with the route and the fire's progress, in 12 bytes for each cell and 8 for each step.
 * Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_fire_explain(const puri_grid *map, puri_escape_witness **witness,
                                       puri_error *error);

#endif
