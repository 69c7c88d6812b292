/* fibonacci: F(n) modulo 1,000,000, where F(0) = 0 and F(1) = 1. */
#ifndef PURI_FIBONACCI_H
#define PURI_FIBONACCI_H

#include "puri.h"

/* n is given as `length` decimal digits, from 1 to 100,000,000 of them, with no sign. Takes
 * O(length) time and no memory. */
PURI_API puri_status puri_fibonacci_solve(const char *digits, size_t length, uint32_t *remainder,
                                          puri_error *error);

typedef struct puri_fibonacci_pair {
    uint32_t index;
    uint32_t value; /* F(index) modulo 1,000,000 */
    uint32_t next;  /* F(index + 1) modulo 1,000,000 */
} puri_fibonacci_pair;

typedef struct puri_fibonacci_witness {
    uint32_t remainder;
    uint32_t period;  /* with which the remainders repeat */
    uint32_t reduced; /* n modulo the period */
    size_t pair_count;
    /* From index 0 to index `reduced`; each index is twice the one before, or one more. */
    const puri_fibonacci_pair *pairs;
} puri_fibonacci_witness;

/* The same, with the steps. Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_fibonacci_explain(const char *digits, size_t length,
                                            puri_fibonacci_witness **witness, puri_error *error);

#endif
