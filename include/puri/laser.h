/* laser: the fewest mirrors that lead a beam from one terminal to the other. */
#ifndef PURI_LASER_H
#define PURI_LASER_H

#include "puri.h"

/* `field` has sides of 1 to 3,000, with '.' for an open cell, '*' for a wall and 'C' for each of
 * exactly two terminals, which open cells must join. Takes O(cells) time and 6 bytes for each cell.
 */
PURI_API puri_status puri_laser_solve(const puri_grid *field, size_t *mirrors, puri_error *error);

typedef struct puri_laser_mirror {
    puri_cell cell;
    char slant; /* '/' or '\\', as seen with row 0 at the top */
} puri_laser_mirror;

typedef struct puri_laser_witness {
    size_t mirror_count;
    const puri_laser_mirror *mirrors; /* in the order in which the beam meets them */
    puri_route beam;                  /* from the terminal that comes first in reading order */
} puri_laser_witness;

/* The same, with the beam and its mirrors. Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_laser_explain(const puri_grid *field, puri_laser_witness **witness,
                                        puri_error *error);

#endif
