/* string-swap: the fewest exchanges that gather the letters a of a ring into one arc. */
#ifndef PURI_STRING_SWAP_H
#define PURI_STRING_SWAP_H

#include "puri.h"

/* `word` has `length` letters, from 1 to 100,000,000, each 'a' or 'b'. Takes O(length) time and no
 * memory. */
PURI_API puri_status puri_string_swap_solve(const char *word, size_t length, size_t *swap_count,
                                            puri_error *error);

typedef struct puri_string_swap_move {
    size_t inside;  /* the position of a b in the arc */
    size_t outside; /* the position of an a beyond it */
} puri_string_swap_move;

typedef struct puri_string_swap_witness {
    size_t arc_first; /* where the letters a end up; the arc may go on past the last position */
    size_t arc_length;
    size_t swap_count;
    const puri_string_swap_move *swaps;
} puri_string_swap_witness;

/* The same, with the arc and the swaps. Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_string_swap_explain(const char *word, size_t length,
                                              puri_string_swap_witness **witness,
                                              puri_error *error);

#endif
