/* bishops: the most bishops that fit on a board's usable squares with no two on one diagonal. */
#ifndef PURI_BISHOPS_H
#define PURI_BISHOPS_H

#include "puri.h"

/* `board` is square, of side n from 1 to 1,000, with '1' for a usable square and '0' for a
 * forbidden one, and no spaces. Takes O(n^3 / 64) time at worst, and 4 bits for each square. */
PURI_API puri_status puri_bishops_solve(const puri_grid *board, size_t *bishops, puri_error *error);

/* A bishop, and one of the two diagonals through it. */
typedef struct puri_bishops_post {
    puri_cell square;
    char slope; /* '/' keeps row + column the same, and '\\' keeps row - column */
} puri_bishops_post;

/* The posts' squares are a largest placement. Their diagonals cover every usable square, and no
 * diagonal can hold two bishops, which proves that no placement is larger. */
typedef struct puri_bishops_witness {
    size_t bishops;
    const puri_bishops_post *posts; /* one to a bishop */
} puri_bishops_witness;

/* The same, with the placement and its proof. Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_bishops_explain(const puri_grid *board, puri_bishops_witness **witness,
                                          puri_error *error);

#endif
