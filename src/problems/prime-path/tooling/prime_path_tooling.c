/* Generates, enumerates and shrinks the inputs of prime-path. */
#include "gen/shrink.h"
#include "memory/must.h"
#include "problems/prime-path/prime_path_primes.h"
#include "problems/prime-path/prime_path_rules.h"
#include "problems/tables.h"

enum { NUMBER_COUNT = PRIME_PATH_HIGHEST + 1, NOT_REACHED = UINT8_MAX, LONGEST_PATH = 8 };

/* Each such pair takes a whole search. A full input of them brings a sound but plain Python program
 * too close to the time limit. */
enum { MOST_FARTHEST = PRIME_PATH_MOST_CASES / 2 };

enum family { RANDOM, EQUAL, NEIGHBOURS, EXTREMES, FARTHEST, CHAINED, LEADING_ZERO, COMPOSITE };

struct dealer {
    struct random *random;
    struct primes primes;
    bool is_prime[NUMBER_COUNT];     /* of four digits */
    bool is_any_prime[NUMBER_COUNT]; /* as a program sees it that allows leading zeros */
    puri_prime_path_pair latest;
};

static bool has_no_factor(unsigned number) {
    unsigned factor = 2;
    while (factor * factor <= number && number % factor != 0) {
        factor++;
    }
    return number > 1 && factor * factor > number;
}

static struct dealer *new_dealer(const struct maker *maker) {
    struct dealer *dealer = must_take(maker->arena, 1, sizeof *dealer);
    dealer->random = maker->random;
    dealer->primes = primes_by_sieve();
    for (size_t i = 0; i < PRIME_COUNT; i++) {
        dealer->is_prime[dealer->primes.values[i]] = true;
    }
    for (unsigned number = 0; number < NUMBER_COUNT; number++) {
        dealer->is_any_prime[number] =
            number < PRIME_PATH_LOWEST ? has_no_factor(number) : dealer->is_prime[number];
    }
    return dealer;
}

static unsigned with_digit(unsigned number, unsigned unit, unsigned digit) {
    return number - number / unit % 10 * unit + digit * unit;
}

/* The steps from `start` to every number, through those that are allowed. */
static void measure(const bool *is_allowed, unsigned start, uint8_t steps[NUMBER_COUNT]) {
    uint16_t queue[NUMBER_COUNT];
    size_t queued = 0;
    memset(steps, NOT_REACHED, NUMBER_COUNT);
    steps[start] = 0;
    queue[queued++] = (uint16_t)start;
    for (size_t next = 0; next < queued; next++) {
        const unsigned here = queue[next];
        for (unsigned unit = 1; unit < NUMBER_COUNT; unit *= 10) {
            const unsigned first = with_digit(here, unit, 0);
            for (unsigned other = first; other < first + 10 * unit; other += unit) {
                if (steps[other] == NOT_REACHED && is_allowed[other]) {
                    steps[other] = (uint8_t)(steps[here] + 1);
                    queue[queued++] = (uint16_t)other;
                }
            }
        }
    }
}

static unsigned random_prime(const struct dealer *dealer) {
    return dealer->primes.values[random_below(dealer->random, PRIME_COUNT)];
}

/* Any of the primes with the highest score. */
static unsigned best_prime(const struct dealer *dealer, const uint8_t scores[NUMBER_COUNT]) {
    unsigned best = dealer->primes.values[0];
    for (size_t i = 1, ties = 1; i < PRIME_COUNT; i++) {
        const unsigned prime = dealer->primes.values[i];
        ties = scores[prime] > scores[best] ? 0 : ties;
        if (scores[prime] >= scores[best] && random_below(dealer->random, ++ties) == 0) {
            best = prime;
        }
    }
    return best;
}

/* Changes one digit, which may leave the number as it was. */
static unsigned random_variation(const struct dealer *dealer, unsigned number) {
    static const unsigned UNITS[] = {1, 10, 100, 1000};
    unsigned unit = UNITS[random_below(dealer->random, COUNT_OF(UNITS))];
    return with_digit(number, unit, (unsigned)random_below(dealer->random, 10));
}

static puri_prime_path_pair deal_neighbours(const struct dealer *dealer) {
    puri_prime_path_pair pair = {0, 0};
    while (!dealer->is_prime[pair.to] || pair.to == pair.from) {
        pair.from = random_prime(dealer);
        pair.to = random_variation(dealer, pair.from);
    }
    return pair;
}

/* Going on from the far end of each search soon leads to the rim of the graph. */
static puri_prime_path_pair deal_farthest(const struct dealer *dealer) {
    enum { SWEEPS = 3 };
    uint8_t steps[NUMBER_COUNT];
    puri_prime_path_pair pair = {.to = random_prime(dealer)};
    size_t sweeps = 0;
    do {
        pair.from = pair.to;
        measure(dealer->is_prime, pair.from, steps);
        pair.to = best_prime(dealer, steps);
    } while (++sweeps < SWEEPS && steps[pair.to] < LONGEST_PATH);
    return pair;
}

static puri_prime_path_pair deal_leading_zero(const struct dealer *dealer) {
    uint8_t saved[NUMBER_COUNT];
    uint8_t cheating[NUMBER_COUNT];
    puri_prime_path_pair pair;
    do {
        pair.from = random_prime(dealer);
        measure(dealer->is_prime, pair.from, saved);
        measure(dealer->is_any_prime, pair.from, cheating);
        for (size_t i = 0; i < PRIME_COUNT; i++) {
            saved[dealer->primes.values[i]] -= cheating[dealer->primes.values[i]];
        }
        pair.to = best_prime(dealer, saved);
    } while (saved[pair.to] == 0);
    return pair;
}

/* What a test that stops short lets through: a prime's square, or a product of two close primes. */
static unsigned random_impostor(const struct dealer *dealer) {
    for (;;) {
        unsigned one = (unsigned)random_size(dealer->random, 31, 97);
        unsigned other = one + (random_percent(dealer->random, 50)
                                    ? 0
                                    : 2 * (unsigned)random_size(dealer->random, 1, 6));
        if (has_no_factor(one) && has_no_factor(other) && one * other >= PRIME_PATH_LOWEST &&
            one * other <= PRIME_PATH_HIGHEST) {
            return one * other;
        }
    }
}

/* Primes that differ in two digits have two numbers half way between them. If one is the impostor
 * and the other is no prime either, only the impostor makes it two steps. */
static puri_prime_path_pair deal_composite(const struct dealer *dealer) {
    for (;;) {
        const unsigned impostor = random_impostor(dealer);
        const unsigned one = random_variation(dealer, impostor);
        const unsigned other = random_variation(dealer, impostor);
        if (dealer->is_prime[one] && dealer->is_prime[other] &&
            count_different_digits(one, other) == 2 && !dealer->is_prime[one + other - impostor]) {
            return (puri_prime_path_pair){one, other};
        }
    }
}

static puri_prime_path_pair deal_chained(const struct dealer *dealer, unsigned fresh) {
    const puri_prime_path_pair latest = dealer->latest;
    const puri_prime_path_pair sequels[] = {latest,
                                            {latest.to, latest.from},
                                            {latest.from, fresh},
                                            {latest.to, fresh},
                                            {fresh, latest.to},
                                            {latest.to, latest.to}};
    return sequels[random_below(dealer->random, COUNT_OF(sequels))];
}

static puri_prime_path_pair deal(const struct dealer *dealer, enum family family) {
    puri_prime_path_pair pair = {.from = random_prime(dealer)};
    pair.to = random_prime(dealer);
    switch (family) {
    case EQUAL:
        pair.to = random_percent(dealer->random, 70) ? pair.from : pair.to;
        return pair;
    case NEIGHBOURS:
        return deal_neighbours(dealer);
    case EXTREMES:
        pair.from = dealer->primes.values[random_edgy(dealer->random, 0, PRIME_COUNT - 1)];
        pair.to = dealer->primes.values[random_edgy(dealer->random, 0, PRIME_COUNT - 1)];
        return pair;
    case FARTHEST:
        return deal_farthest(dealer);
    case CHAINED:
        return dealer->latest.from == 0 ? pair : deal_chained(dealer, pair.to);
    case LEADING_ZERO:
        return deal_leading_zero(dealer);
    case COMPOSITE:
        return deal_composite(dealer);
    default:
        return pair;
    }
}

static void make_cases(const struct maker *maker, void *instance) {
    struct dealer *dealer = new_dealer(maker);
    puri_prime_path_pair *pairs = must_take(maker->arena, maker->size, sizeof *pairs);
    for (size_t i = 0; i < maker->size; i++) {
        pairs[i] = dealer->latest = deal(dealer, (enum family)maker->variant);
    }
    *(struct prime_path_cases *)instance = (struct prime_path_cases){maker->size, pairs};
}

static const struct shape SHAPES[] = {
    {"minimum", N_("a single pair"), make_cases, RANDOM, .largest = 1},
    {"maximum", N_("the most pairs, at random"), make_cases, RANDOM,
     .smallest = PRIME_PATH_MOST_CASES},
    {"random", N_("pairs of any primes"), make_cases, .variant = RANDOM},
    {"equal", N_("mostly the same prime twice"), make_cases, .variant = EQUAL},
    {"neighbours", N_("primes one step apart, in any of the four places"), make_cases,
     .variant = NEIGHBOURS},
    {"extremes", N_("the smallest and the largest primes"), make_cases, .variant = EXTREMES},
    {"farthest", N_("primes far apart: the largest answers and the longest searches"), make_cases,
     FARTHEST, .largest = MOST_FARTHEST},
    {"chained", N_("each pair reuses the one before: catches state that is left over"), make_cases,
     CHAINED, .smallest = 2},
    {"leading-zero", N_("pairs that a leading zero would bring closer"), make_cases,
     .variant = LEADING_ZERO},
    {"composite", N_("pairs that a composite with no small factor would bring closer"), make_cases,
     .variant = COMPOSITE},
    {0},
};

/* Each pair of the smallest primes, alone. */
static bool prime_path_enumerate(uint64_t index, struct arena *arena, void *instance) {
    static const uint64_t FEW = 12;
    if (index >= FEW * FEW) {
        return false;
    }
    const struct primes primes = primes_by_sieve();
    const puri_prime_path_pair pair = {primes.values[index / FEW], primes.values[index % FEW]};
    *(struct prime_path_cases *)instance =
        (struct prime_path_cases){1, must_copy(arena, &pair, 1, sizeof pair)};
    return true;
}

static bool lower_prime(struct shrink *shrink, const struct primes *primes, unsigned *prime) {
    size_t index = prime_index(primes, *prime);
    bool is_picked = shrink_size(shrink, &index, 0);
    *prime = primes->values[index];
    return is_picked;
}

static bool prime_path_shrink(struct shrink *shrink, void *instance) {
    struct prime_path_cases *cases = instance;
    struct span span;
    if (shrink_span(shrink, cases->count, &span)) {
        cases->pairs =
            shrink_without(shrink, cases->pairs, &cases->count, sizeof *cases->pairs, span);
        return true;
    }
    const struct primes primes = primes_by_sieve();
    puri_prime_path_pair *pairs =
        must_copy(shrink->arena, cases->pairs, cases->count, sizeof *pairs);
    cases->pairs = pairs;
    for (size_t i = 0; i < cases->count; i++) {
        if (pairs[i].from == pairs[i].to && lower_prime(shrink, &primes, &pairs[i].from)) {
            pairs[i].to = pairs[i].from;
            return true;
        }
        if (lower_prime(shrink, &primes, &pairs[i].from) ||
            lower_prime(shrink, &primes, &pairs[i].to)) {
            return true;
        }
    }
    return false;
}

static void print_input(const void *instance, struct writer *out) {
    const struct prime_path_cases *cases = instance;
    write_format(out, "%zu\n", cases->count);
    for (size_t i = 0; i < cases->count; i++) {
        write_format(out, "%u %u\n", cases->pairs[i].from, cases->pairs[i].to);
    }
}

static const struct bound *const BOUNDS[] = {&PRIME_PATH_CASES, &PRIME_PATH_PRIME, NULL};

/* Few inputs, since each holds many cases. */
static const struct rung SUITE[] = {{1, 2}, {2, 1}, {5, 1}, {30, 1}, {PRIME_PATH_MOST_CASES, 1},
                                    {0}};

const struct tooling prime_path_tooling = {
    .core = &prime_path_core,
    .title = N_("Prime path"),
    .technique = N_("breadth-first search"),
    .source = "BOJ 1963",
    .milliseconds = 2000,
    .megabytes = 256,
    .bounds = BOUNDS,
    .enough_exponent = 1,
    .size = &PRIME_PATH_CASES,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &prime_path_mistakes,
    .picture = &prime_path_picture,
    .print = print_input,
    .enumerate = prime_path_enumerate,
    .shrink = prime_path_shrink,
};
