/* The limits of prime-path, and the shapes of its inputs. */
#include "memory/must.h"
#include "problems/prime-path/prime_path_primes.h"
#include "problems/prime-path/prime_path_rules.h"
#include "problems/tables.h"

enum { NUMBER_COUNT = PRIME_PATH_HIGHEST + 1, NOT_REACHED = UINT8_MAX, LONGEST_PATH = 8 };

/* Each such pair takes a whole search. A full input of them brings a sound but plain Python program
 * too close to the time limit. */
enum { MOST_FARTHEST = PRIME_PATH_MOST_CASES / 2 };

enum family { FARTHEST, LEADING_ZERO, COMPOSITE };

struct dealer {
    struct random *random;
    struct primes primes;
    bool is_prime[NUMBER_COUNT];     /* of four digits */
    bool is_any_prime[NUMBER_COUNT]; /* as a program sees it that allows leading zeros */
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

static void make_cases(const struct maker *maker, void *instance) {
    static puri_prime_path_pair (*const DEALS[])(const struct dealer *) = {
        [FARTHEST] = deal_farthest,
        [LEADING_ZERO] = deal_leading_zero,
        [COMPOSITE] = deal_composite};
    const struct dealer *dealer = new_dealer(maker);
    puri_prime_path_pair *pairs = must_take(maker->arena, maker->size, sizeof *pairs);
    for (size_t i = 0; i < maker->size; i++) {
        pairs[i] = DEALS[maker->variant](dealer);
    }
    *(struct prime_path_cases *)instance = (struct prime_path_cases){maker->size, pairs};
}

static const struct shape SHAPES[] = {
    {"minimum", N_("a single pair"), .described = "minimum", .largest = 1},
    {"maximum", N_("the most pairs, at random"), .described = "random",
     .smallest = PRIME_PATH_MOST_CASES},
    {"random", N_("pairs of any primes"), .described = "random"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed"},
    {"equal", N_("only a few primes, often the same twice"), .described = "few-values"},
    {"extremes", N_("the smallest and the largest primes"), .described = "extremes"},
    {"farthest", N_("primes far apart: the largest answers and the longest searches"), make_cases,
     FARTHEST, .largest = MOST_FARTHEST},
    {"chained", N_("primes that come again: catches state that is left over"),
     .described = "aligned"},
    {"leading-zero", N_("pairs that a leading zero would bring closer"), make_cases,
     .variant = LEADING_ZERO},
    {"composite", N_("pairs that a composite with no small factor would bring closer"), make_cases,
     .variant = COMPOSITE},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const struct prime_path_cases *cases = instance;
    write_format(out, "%zu\n", cases->count);
    for (size_t i = 0; i < cases->count; i++) {
        write_format(out, "%u %u\n", cases->pairs[i].from, cases->pairs[i].to);
    }
}

/* Few inputs, since each holds many cases. */
static const struct suite_size SUITE[] = {
    {1, 4}, {2, 2}, {5, 1}, {30, 1}, {PRIME_PATH_MOST_CASES, 1}, {0}};

struct problem prime_path_problem = {
    .core = &prime_path_core,
    .title = N_("Prime path"),
    .technique = N_("breadth-first search"),
    .source = "BOJ 1963",
    .limits = {.seconds = 2, .megabytes = 256},
    .bounds = {&PRIME_PATH_CASES, &PRIME_PATH_PRIME},
    .enough_exponent = 1,
    .size = &PRIME_PATH_CASES,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &prime_path_mistakes,
    .picture = &prime_path_picture,
    .print = print_input,
};
