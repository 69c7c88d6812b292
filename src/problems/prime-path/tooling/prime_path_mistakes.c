/* How programs for prime-path go wrong. */
#include "base/sizes.h"
#include "problems/prime-path/prime_path_rules.h"
#include "problems/tables.h"
#include "tooling/models.h"

enum { EQUAL_PRIMES, LEADING_ZERO, COMPOSITE_PASSES, DIGIT_MISSED, PLACE_MISSED, COUNTS_PRIMES };
enum { NUMBERS = PRIME_PATH_HIGHEST + 1, SQUARES_PASS = 5 };

/* The greatest factor that is tried, by way of COMPOSITE_PASSES. */
static const unsigned LAST_FACTORS[] = {97, 89, 47, 31, 7, [SQUARES_PASS] = 97};

static const struct mistake MISTAKES[] = {
    [EQUAL_PRIMES] = {"equal-primes", N_("Two equal primes do not give 0"),
                      N_("Test for the goal when a number leaves the queue, and see that an answer "
                         "of 0 is not taken for a failure."),
                      2},
    [LEADING_ZERO] = {"leading-zero", N_("The first digit may become 0"),
                      N_("Every number on the way must be at least 1000."), 1},
    [COMPOSITE_PASSES] =
        {"composite-passes", N_("Some composite numbers pass for primes"),
         N_("Factors must be tried up to the square root and including it: 9409 is 97 × 97."),
         SQUARES_PASS},
    [DIGIT_MISSED] = {"digit-missed", N_("A digit is never changed to 0, or never to 9"),
                      N_("Look at the loop over the new digit: it runs from 0 to 9, and only the "
                         "first place may not be 0."),
                      2},
    [PLACE_MISSED] = {"place-missed", N_("One of the four places is never changed"),
                      N_("Look at the loop over the places."), PRIME_PATH_DIGITS},
    [COUNTS_PRIMES] = {"one-too-many", N_("Every answer is one too large"),
                       N_("Count the changes, not the primes on the way."), 1},
    {0},
};

/* Marks what may not be entered as reached already. */
static const uint8_t *sieve(const uint8_t *made, struct arena *arena) {
    uint8_t *is_barred = must_take(arena, NUMBERS, 1);
    for (unsigned factor = 2; factor <= LAST_FACTORS[made[COMPOSITE_PASSES]]; factor++) {
        const unsigned first = factor * (factor + (made[COMPOSITE_PASSES] == SQUARES_PASS));
        for (unsigned multiple = first; !is_barred[factor] && multiple < NUMBERS;
             multiple += factor) {
            is_barred[multiple] = true;
        }
    }
    return memset(is_barred, true, made[LEADING_ZERO] ? 2 : PRIME_PATH_LOWEST);
}

/* The primes on the way, both ends included; 0 if there is no way. */
static unsigned count_primes(const uint8_t *made, puri_prime_path_pair pair,
                             const uint8_t *is_barred, struct deque queue) {
    uint8_t counts[NUMBERS] = {0};
    counts[pair.from] = 1;
    for (deque_push_back(&queue, pair.from); queue.count != 0 && counts[pair.to] == 0;) {
        const unsigned number = deque_pop_front(&queue);
        for (unsigned place = 1, unit = 1; place <= PRIME_PATH_DIGITS; place++, unit *= 10) {
            const unsigned rest = number - number / unit % 10 * unit;
            const unsigned last = made[DIGIT_MISSED] == 2 ? 8 : 9;
            for (unsigned digit = made[DIGIT_MISSED] == 1;
                 digit <= last && place != made[PLACE_MISSED]; digit++) {
                const unsigned next = rest + digit * unit;
                if (!is_barred[next] && counts[next] == 0) {
                    counts[next] = (uint8_t)(counts[number] + 1);
                    deque_push_back(&queue, next);
                }
            }
        }
    }
    return counts[pair.to];
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const struct prime_path_cases *cases = instance;
    const uint8_t *is_barred = sieve(made, arena);
    const struct deque queue = must_deque(NUMBERS, arena);
    for (size_t i = 0; i < cases->count; i++) {
        const unsigned primes = count_primes(made, cases->pairs[i], is_barred, queue);
        if (primes == 1 && made[EQUAL_PRIMES]) {
            answer_word(out, made[EQUAL_PRIMES] == 1 ? ANY_WRONG_WORD : "");
        } else if (primes == 0) {
            answer_word(out, "Impossible");
        } else {
            answer_number(out, primes - 1 + made[COUNTS_PRIMES]);
        }
    }
    return true;
}

static void keep_cases(void *instance, size_t most) {
    struct prime_path_cases *cases = instance;
    cases->count = smaller(most, cases->count);
}

const struct mistakes prime_path_mistakes = {MISTAKES, .probe_size = 4, .no_answer = "Impossible",
                                             .answer = answer, .keep_cases = keep_cases};
