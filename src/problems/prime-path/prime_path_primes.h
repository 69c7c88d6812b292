/* The four-digit primes. */
#ifndef PURI_PRIME_PATH_PRIMES_H
#define PURI_PRIME_PATH_PRIMES_H

#include "problems/prime-path/prime_path_rules.h"

enum { PRIME_COUNT = 1061 };

struct primes {
    uint16_t values[PRIME_COUNT]; /* in rising order */
};

struct primes primes_by_sieve(void);

/* The place of a number in `values`, or PRIME_COUNT if it is not there. */
size_t prime_index(const struct primes *primes, unsigned number);

/* PURI_OK for a four-digit prime. Of a composite, the error gives two factors. */
puri_status prime_check(const struct primes *primes, unsigned number, puri_error *error);

#endif
