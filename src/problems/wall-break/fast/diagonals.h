/* A grid stored diagonal by diagonal, where diagonal t holds the cells with row + column = t - 1.
 * A cell's neighbours all lie on the two diagonals beside its own: in rows r - 1 and r of the one
 * before, and in rows r and r + 1 of the one after. So a diagonal can be updated a block at a time.
 */
#ifndef PURI_DIAGONALS_H
#define PURI_DIAGONALS_H

#include "base/arena.h"
#include "grid/grid.h"

enum { BLOCK_ROWS = 32 };

/* It stores whole blocks, with a spare one on either side. Row r is at origin + r of a layer. */
struct diagonal {
    ptrdiff_t origin;
    uint32_t first_block;
    uint32_t end_block;
};

struct diagonals {
    size_t last;            /* they count from 1; numbers 0 and last + 1 exist, and hold no cell */
    struct diagonal *lines; /* by number */
    size_t layer_size;
    uint8_t *tolls; /* a layer: 0 for '0', 1 for '1', and above 127 for the rest of a block */
};

/* False if memory has run out. */
bool diagonals_make(struct diagonals *diagonals, const puri_grid *grid, struct arena *arena);

/* A zeroed byte for each place, or NULL if memory has run out. */
uint8_t *diagonals_take_layer(const struct diagonals *diagonals, struct arena *arena);

#endif
