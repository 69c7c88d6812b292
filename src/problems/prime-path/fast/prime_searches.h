/* The steps between many pairs of primes, 64 pairs at once. */
#ifndef PURI_PRIME_SEARCHES_H
#define PURI_PRIME_SEARCHES_H

#include "problems/prime-path/prime_path_primes.h"

/* Fills one item of `steps` for each pair. False if memory has run out. */
bool search_pairs(const struct primes *primes, const puri_prime_path_pair *pairs, size_t count,
                  unsigned *steps);

#endif
