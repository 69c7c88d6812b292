#include "problems/prime-path/prime_path_primes.h"

#include "base/failure.h"

struct primes primes_by_sieve(void) {
    /* Odd numbers only, each at half its value. */
    bool is_composite[PRIME_PATH_HIGHEST / 2 + 1] = {false};
    for (unsigned factor = 3; factor * factor <= PRIME_PATH_HIGHEST; factor += 2) {
        if (is_composite[factor / 2]) {
            continue;
        }
        for (unsigned odd = factor * factor; odd <= PRIME_PATH_HIGHEST; odd += 2 * factor) {
            is_composite[odd / 2] = true;
        }
    }
    /* A composite is written too, and then written over: there is no branch to guess. */
    struct primes primes;
    size_t count = 0;
    for (unsigned odd = PRIME_PATH_LOWEST + 1; count < PRIME_COUNT; odd += 2) {
        primes.values[count] = (uint16_t)odd;
        count += !is_composite[odd / 2];
    }
    return primes;
}

size_t prime_index(const struct primes *primes, unsigned number) {
    size_t first = 0;
    for (size_t count = PRIME_COUNT; count > 1; count -= count / 2) {
        first += primes->values[first + count / 2] <= number ? count / 2 : 0;
    }
    return primes->values[first] == number ? first : PRIME_COUNT;
}

puri_status prime_check(const struct primes *primes, unsigned number, puri_error *error) {
    puri_status status = bound_check(&PRIME_PATH_PRIME, number, error);
    if (status != PURI_OK || prime_index(primes, number) < PRIME_COUNT) {
        return status;
    }
    unsigned factor = 2;
    while (number % factor != 0) {
        factor++;
    }
    return fail(error, PURI_INVALID_INPUT, N_("expected a prime, found %u, which is %u * %u"),
                number, factor, number / factor);
}
