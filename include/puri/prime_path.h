/* prime-path: the fewest changes of one digit between two four-digit primes, through such primes.
 */
#ifndef PURI_PRIME_PATH_H
#define PURI_PRIME_PATH_H

#include "puri.h"

/* Two primes from 1,000 to 9,999. Some path joins any two. */
typedef struct puri_prime_path_pair {
    unsigned from;
    unsigned to;
} puri_prime_path_pair;

/* Fills one item of `steps` for each of `count` pairs, 1 to 1,000,000. Up to 64 pairs share one
 * search of the 1,061 primes, so many are best asked at once. Takes about 50 KB. */
PURI_API puri_status puri_prime_path_solve(const puri_prime_path_pair *pairs, size_t count,
                                           unsigned *steps, puri_error *error);

typedef struct puri_prime_path_witness {
    size_t steps;
    const unsigned *primes; /* steps + 1 of them, both ends included */
} puri_prime_path_witness;

/* The same for one pair, with the primes. Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_prime_path_explain(puri_prime_path_pair pair,
                                             puri_prime_path_witness **witness, puri_error *error);

#endif
