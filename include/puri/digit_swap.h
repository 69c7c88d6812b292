/* digit-swap: the largest number that exactly K exchanges of two digits can make. */
#ifndef PURI_DIGIT_SWAP_H
#define PURI_DIGIT_SWAP_H

#include "puri.h"

/* `number` is from 1 to 999,999,999 and `swap_count` from 1 to 1,000,000. `*largest` is -1 if every
 * swap would leave 0 in front, or there is none. Takes microseconds, and no memory. */
PURI_API puri_status puri_digit_swap_solve(int32_t number, size_t swap_count, int32_t *largest,
                                           puri_error *error);

/* Positions count from 0, from the left. */
typedef struct puri_digit_swap_move {
    uint8_t left;
    uint8_t right;
} puri_digit_swap_move;

typedef struct puri_digit_swap_witness {
    int32_t largest;
    size_t swap_count; /* 0 if `largest` is -1 */
    const puri_digit_swap_move *swaps;
    size_t gaining_count; /* the first swaps each raise the number; the rest only have to be made */
} puri_digit_swap_witness;

/* The same, with the swaps. Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_digit_swap_explain(int32_t number, size_t swap_count,
                                             puri_digit_swap_witness **witness, puri_error *error);

#endif
