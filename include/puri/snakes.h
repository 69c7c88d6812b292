/* snakes: the fewest throws of a die from square 1 to square 100, choosing what it shows. */
#ifndef PURI_SNAKES_H
#define PURI_SNAKES_H

#include "puri.h"

/* A ladder if it leads up, a snake if it leads down. Squares have the numbers on the board. */
typedef struct puri_snakes_jump {
    unsigned from;
    unsigned to;
} puri_snakes_jump;

/* The jumps come in any order, and may be none. Their ends lie in 2 to 99. Several may end on one
 * square, but none starts where any jump starts or ends. A board on which 100 cannot be reached is
 * PURI_INVALID_INPUT. Takes a few hundred steps and allocates nothing. */
PURI_API puri_status puri_snakes_solve(const puri_snakes_jump *jumps, size_t count, size_t *turns,
                                       puri_error *error);

typedef struct puri_snakes_turn {
    unsigned die;
    unsigned landing; /* where the die takes the token */
    unsigned square;  /* where it then rests: elsewhere if a jump starts at `landing` */
} puri_snakes_turn;

typedef struct puri_snakes_witness {
    size_t turn_count;
    const puri_snakes_turn *turns;
} puri_snakes_witness;

/* The same, with the throws. Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_snakes_explain(const puri_snakes_jump *jumps, size_t count,
                                         puri_snakes_witness **witness, puri_error *error);

#endif
