/* Idea: primes that fit one pattern, such as 1?33, are all one step apart. So a breadth-first
 * search needs no list of edges: in each round every prime tells its four patterns that it has been
 * reached, and then hears the same from them. "Reached" is one bit, so a word carries 64 searches.
 *
 * Why it is right: two primes differ in at most one digit just when they share a pattern. After k
 * rounds, a search has therefore reached exactly the primes within k steps of its start. Only
 * four-digit primes take part, so no path has a leading zero. Any two are joined, as the tests show
 * for every pair, so each search ends.
 *
 * Cost: at most 8 rounds over 1,061 primes for every 64 pairs. */
#include "puri/prime_path.h"

#include "base/bits.h"
#include "base/failure.h"
#include "base/sizes.h"
#include "base/witness.h"
#include "problems/prime-path/prime_path_primes.h"

#include <stdlib.h>
#include <string.h>

/* A pattern is the place of its wildcard and the three other digits. */
enum { PATTERNS_TO_A_PLACE = 1000, PATTERN_COUNT = PRIME_PATH_DIGITS * PATTERNS_TO_A_PLACE };

/* Bit i of each word belongs to search i. */
struct searches {
    uint16_t patterns[PRIME_COUNT][PRIME_PATH_DIGITS];
    uint64_t at_prime[PRIME_COUNT];
    uint64_t at_pattern[PATTERN_COUNT];
};

/* For the caller to free, or NULL if memory has run out. */
static struct searches *new_searches(const struct primes *primes) {
    struct searches *searches = malloc(sizeof *searches);
    for (size_t i = 0; searches && i < PRIME_COUNT; i++) {
        const unsigned prime = primes->values[i];
        uint16_t *patterns = searches->patterns[i];
        patterns[0] = (uint16_t)(prime % 1000);
        patterns[1] = (uint16_t)(PATTERNS_TO_A_PLACE + prime / 1000 * 100 + prime % 100);
        patterns[2] = (uint16_t)(2 * PATTERNS_TO_A_PLACE + prime / 100 * 10 + prime % 10);
        patterns[3] = (uint16_t)(3 * PATTERNS_TO_A_PLACE + prime / 10);
    }
    return searches;
}

static void restart(struct searches *searches) {
    memset(searches->at_prime, 0, sizeof searches->at_prime);
    memset(searches->at_pattern, 0, sizeof searches->at_pattern);
}

/* The four places are spelt out, because nearly all the time is spent here. */
static void take_round(struct searches *searches) {
    uint64_t *at_pattern = searches->at_pattern;
    for (size_t i = 0; i < PRIME_COUNT; i++) {
        const uint16_t *patterns = searches->patterns[i];
        const uint64_t reached = searches->at_prime[i];
        at_pattern[patterns[0]] |= reached;
        at_pattern[patterns[1]] |= reached;
        at_pattern[patterns[2]] |= reached;
        at_pattern[patterns[3]] |= reached;
    }
    for (size_t i = 0; i < PRIME_COUNT; i++) {
        const uint16_t *patterns = searches->patterns[i];
        searches->at_prime[i] = at_pattern[patterns[0]] | at_pattern[patterns[1]] |
                                at_pattern[patterns[2]] | at_pattern[patterns[3]];
    }
}

/* At most WORD_BITS pairs. */
static void search_together(struct searches *searches, const struct primes *primes,
                            const puri_prime_path_pair *pairs, size_t count, unsigned *steps) {
    size_t goals[WORD_BITS];
    restart(searches);
    for (size_t i = 0; i < count; i++) {
        searches->at_prime[prime_index(primes, pairs[i].from)] |= (uint64_t)1 << i;
        goals[i] = prime_index(primes, pairs[i].to);
        steps[i] = 0;
    }
    for (bool needs_round = true; needs_round;) {
        needs_round = false;
        for (size_t i = 0; i < count; i++) {
            bool is_short = (searches->at_prime[goals[i]] >> i & 1) == 0;
            steps[i] += is_short;
            needs_round |= is_short;
        }
        if (needs_round) {
            take_round(searches);
        }
    }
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

puri_status puri_prime_path_solve(const puri_prime_path_pair *pairs, size_t count, unsigned *steps,
                                  puri_error *error) {
    const struct primes primes = primes_by_sieve();
    puri_status status = check(&primes, pairs, count, error);
    if (status != PURI_OK) {
        return status;
    }
    struct searches *searches = new_searches(&primes);
    if (!searches) {
        return fail_no_memory(error);
    }
    for (size_t first = 0; first < count; first += WORD_BITS) {
        search_together(searches, &primes, pairs + first, smaller(count - first, WORD_BITS),
                        steps + first);
    }
    free(searches);
    return PURI_OK;
}

/* Starts one more search from `goal` in each round, until the first reaches `start`. Search i has
 * then reached the primes within steps - i of the goal. Returns the steps. */
static size_t search_staggered(struct searches *searches, size_t start, size_t goal) {
    size_t steps = 0;
    restart(searches);
    searches->at_prime[goal] = 1;
    while (searches->at_prime[start] == 0) {
        take_round(searches);
        searches->at_prime[goal] |= (uint64_t)1 << ++steps;
    }
    return steps;
}

static bool share_a_pattern(const struct searches *searches, size_t from, size_t to) {
    for (size_t place = 0; place < PRIME_PATH_DIGITS; place++) {
        if (searches->patterns[from][place] == searches->patterns[to][place]) {
            return true;
        }
    }
    return false;
}

/* False if memory has run out. */
static bool trace_path(struct searches *searches, const struct primes *primes,
                       puri_prime_path_pair pair, puri_prime_path_witness *witness) {
    size_t here = prime_index(primes, pair.from);
    const size_t steps = search_staggered(searches, here, prime_index(primes, pair.to));
    unsigned *path = arena_take(witness_arena(witness), steps + 1, sizeof *path);
    if (!path) {
        return false;
    }
    path[0] = pair.from;
    for (size_t step = 1; step <= steps; step++) {
        size_t next = 0;
        while ((searches->at_prime[next] >> step & 1) == 0 ||
               !share_a_pattern(searches, here, next)) {
            next++;
        }
        here = next;
        path[step] = primes->values[here];
    }
    *witness = (puri_prime_path_witness){steps, path};
    return true;
}

puri_status puri_prime_path_explain(puri_prime_path_pair pair, puri_prime_path_witness **witness,
                                    puri_error *error) {
    *witness = NULL;
    const struct primes primes = primes_by_sieve();
    puri_status status = check(&primes, &pair, 1, error);
    if (status != PURI_OK) {
        return status;
    }
    struct searches *searches = new_searches(&primes);
    puri_prime_path_witness *found = witness_new(sizeof *found);
    if (searches && found && trace_path(searches, &primes, pair, found)) {
        *witness = found;
    } else {
        puri_witness_free(found);
        status = fail_no_memory(error);
    }
    free(searches);
    return status;
}
