/* Two primes differ in at most one digit just when they fit one pattern, such as 1?33. So the
 * search needs no list of edges: in each round every prime tells its four patterns that it has been
 * reached, and then hears the same from them. "Reached" is one bit, so a word carries 64 searches.
 * No pair needs more than 8 rounds. */
#include "problems/prime-path/fast/prime_searches.h"

#include "base/bits.h"
#include "base/sizes.h"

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
    memset(searches->at_prime, 0, sizeof searches->at_prime);
    memset(searches->at_pattern, 0, sizeof searches->at_pattern);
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

bool search_pairs(const struct primes *primes, const puri_prime_path_pair *pairs, size_t count,
                  unsigned *steps) {
    struct searches *searches = new_searches(primes);
    if (!searches) {
        return false;
    }
    for (size_t first = 0; first < count; first += WORD_BITS) {
        search_together(searches, primes, pairs + first, smaller(count - first, WORD_BITS),
                        steps + first);
    }
    free(searches);
    return true;
}
