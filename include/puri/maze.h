/* maze: the fewest black rooms to turn white so that two corners are joined. */
#ifndef PURI_MAZE_H
#define PURI_MAZE_H

#include "puri.h"

/* `rooms` is square, of side 1 to 3,000, with '1' for a white room and '0' for a black one; its top
 * left and bottom right rooms are white. Takes O(cells) time and 5 bytes for each cell. */
PURI_API puri_status puri_maze_solve(const puri_grid *rooms, size_t *conversions,
                                     puri_error *error);

typedef struct puri_maze_witness {
    size_t conversions;
    puri_route route; /* corner to corner, through exactly that many black rooms */
} puri_maze_witness;

/* The same, with the route. Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_maze_explain(const puri_grid *rooms, puri_maze_witness **witness,
                                       puri_error *error);

#endif
