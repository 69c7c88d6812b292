/* The text of prime-path. Its instance is a struct prime_path_cases. */
#include "base/core.h"
#include "problems/prime-path/prime_path_primes.h"
#include "puri/prime_path.h"

#include <stdlib.h>

static unsigned read_prime(struct reader *reader, const struct primes *primes) {
    unsigned number = (unsigned)read_bounded(reader, &PRIME_PATH_PRIME);
    if (reader_ok(reader) && prime_check(primes, number, &reader->error) != PURI_OK) {
        reader_place_error(reader, reader->last_word);
    }
    return number;
}

static void read_input(struct reader *reader, void *instance) {
    const struct primes primes = primes_by_sieve();
    const size_t count = (size_t)read_bounded(reader, &PRIME_PATH_CASES);
    read_line_end(reader);
    puri_prime_path_pair *pairs = reader_array(reader, count, sizeof *pairs, 2);
    for (size_t i = 0; i < count && reader_ok(reader); i++) {
        pairs[i].from = read_prime(reader, &primes);
        pairs[i].to = read_prime(reader, &primes);
        read_line_end(reader);
    }
    *(struct prime_path_cases *)instance = (struct prime_path_cases){count, pairs};
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    const struct prime_path_cases *cases = instance;
    unsigned *steps = malloc(cases->count * sizeof *steps);
    if (!steps) {
        return fail_no_memory(error);
    }
    puri_status status = puri_prime_path_solve(cases->pairs, cases->count, steps, error);
    for (size_t i = 0; i < cases->count && status == PURI_OK; i++) {
        write_integer(out, steps[i], '\n');
    }
    free(steps);
    return status;
}

const struct core prime_path_core = {
    .slug = "prime-path",
    .number = "1963",
    .instance_size = sizeof(struct prime_path_cases),
    .counts_its_cases = true,
    .read = read_input,
    .solve = write_answer,
};
