/* Idea: the four-digit primes are the vertices of a graph, and changing one digit is an edge. Every
 * edge costs one step, so a breadth-first search finds the fewest. It starts from the goal, so that
 * each prime can note its next on the way there.
 *
 * Why it is right: primes leave the queue in order of their steps, so the first visit to each is
 * the shortest. A change can be undone, so a path is as good in either direction. Only four-digit
 * primes take part, so none has a leading zero. Any two are joined, as the tests show for every
 * pair.
 *
 * Cost: 40 changes to each of 1,061 primes, for each pair. `solve` takes 64 pairs at once
 * (fast/prime_searches.c). */
#include "puri/prime_path.h"

#include "base/failure.h"
#include "base/witness.h"
#include "problems/prime-path/fast/prime_searches.h"
#include "problems/prime-path/prime_path_primes.h"

/* Both are by number. */
struct search {
    bool is_unseen_prime[PRIME_PATH_HIGHEST + 1];
    uint16_t next[PRIME_PATH_HIGHEST + 1];
};

static void search_from_goal(struct search *search, puri_prime_path_pair pair) {
    uint16_t queue[PRIME_COUNT] = {(uint16_t)pair.to};
    size_t queued = 1;
    search->is_unseen_prime[pair.to] = false;
    for (size_t front = 0; search->is_unseen_prime[pair.from]; front++) {
        const uint16_t prime = queue[front];
        for (unsigned place = 1; place <= PRIME_PATH_LOWEST; place *= 10) {
            const unsigned other_digits = prime - prime / place % 10 * place;
            for (unsigned digit = 0; digit < 10; digit++) {
                const unsigned changed = other_digits + digit * place;
                if (search->is_unseen_prime[changed]) {
                    search->is_unseen_prime[changed] = false;
                    search->next[changed] = prime;
                    queue[queued++] = (uint16_t)changed;
                }
            }
        }
    }
}

/* False if memory has run out. */
static bool find_path(const struct primes *primes, puri_prime_path_pair pair,
                      puri_prime_path_witness *witness) {
    struct search search = {0};
    for (size_t i = 0; i < PRIME_COUNT; i++) {
        search.is_unseen_prime[primes->values[i]] = true;
    }
    search_from_goal(&search, pair);
    size_t steps = 0;
    for (unsigned prime = pair.from; prime != pair.to; prime = search.next[prime]) {
        steps++;
    }
    unsigned *path = witness_take(witness, steps + 1, sizeof *path);
    for (size_t step = 0; path && step <= steps; step++) {
        path[step] = step == 0 ? pair.from : search.next[path[step - 1]];
    }
    *witness = (puri_prime_path_witness){steps, path};
    return path != NULL;
}

static puri_status check(const struct primes *primes, const puri_prime_path_pair *pairs,
                         size_t count, puri_error *error) {
    puri_status status = bound_check_count(&PRIME_PATH_CASES, count, error);
    for (size_t i = 0; i < count && status == PURI_OK; i++) {
        status = prime_check(primes, pairs[i].from, error);
        if (status == PURI_OK) {
            status = prime_check(primes, pairs[i].to, error);
        }
    }
    return status;
}

puri_status puri_prime_path_explain(puri_prime_path_pair pair, puri_prime_path_witness **witness,
                                    puri_error *error) {
    *witness = NULL;
    const struct primes primes = primes_by_sieve();
    puri_status status = check(&primes, &pair, 1, error);
    if (status != PURI_OK) {
        return status;
    }
    puri_prime_path_witness *found = witness_new(sizeof *found);
    *witness = witness_if_filled(found, found && find_path(&primes, pair, found));
    return *witness ? PURI_OK : fail_no_memory(error);
}

puri_status puri_prime_path_solve(const puri_prime_path_pair *pairs, size_t count, unsigned *steps,
                                  puri_error *error) {
    const struct primes primes = primes_by_sieve();
    puri_status status = check(&primes, pairs, count, error);
    if (status == PURI_OK && !search_pairs(&primes, pairs, count, steps)) {
        status = fail_no_memory(error);
    }
    return status;
}
