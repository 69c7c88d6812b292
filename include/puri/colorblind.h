/* colorblind: a picture's regions, for a viewer who tells red from green and one who cannot. */
#ifndef PURI_COLORBLIND_H
#define PURI_COLORBLIND_H

#include "puri.h"

typedef struct puri_colorblind_counts {
    size_t ordinary; /* regions of one colour */
    size_t blind;    /* regions when red and green look alike */
} puri_colorblind_counts;

/* `picture` is square, of side 1 to 5,000, and spelt with 'R', 'G' and 'B'. Takes nearly O(cells)
 * time and a little over 4 bytes for each cell at most. */
PURI_API puri_status puri_colorblind_solve(const puri_grid *picture, puri_colorblind_counts *counts,
                                           puri_error *error);

typedef struct puri_colorblind_witness {
    puri_regions ordinary;
    puri_regions blind;
} puri_colorblind_witness;

/* The regions themselves, in 16 bytes for each cell at most. Release `*witness` with
 * puri_witness_free. */
PURI_API puri_status puri_colorblind_explain(const puri_grid *picture,
                                             puri_colorblind_witness **witness, puri_error *error);

#endif
