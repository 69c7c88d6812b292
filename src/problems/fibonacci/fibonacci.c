/* Idea: modulo 1,000,000 the sequence repeats every 1,500,000 terms, so n is first reduced by that
 * period, a digit at a time. Then the pair F(k), F(k + 1) leaps from k to 2k or 2k + 1, once for
 * each binary digit of what is left.
 *
 * Why it is right: two neighbouring terms fix all that follow, and those at 1,500,000 are 0 and 1
 * again. The leaps are F(2k) = F(k) (2 F(k + 1) - F(k)) and F(2k + 1) = F(k)^2 + F(k + 1)^2, which
 * only add and multiply, so they hold for remainders too.
 *
 * Cost: O(digits) time and no memory. */
#include "puri/fibonacci.h"

#include "base/failure.h"
#include "base/witness.h"
#include "problems/fibonacci/fibonacci_rules.h"

enum { INDEX_BITS = 21 };
_Static_assert(FIBONACCI_PERIOD <= 1 << INDEX_BITS, "a reduced index fits");

static const puri_fibonacci_pair FIRST_PAIR = {.index = 0, .value = 0, .next = 1};

static uint32_t modulo(uint64_t number) {
    return (uint32_t)(number % FIBONACCI_MODULUS);
}

/* To the pair at `index`, which is twice the pair's own or one more. */
static puri_fibonacci_pair leap(puri_fibonacci_pair pair, uint32_t index) {
    const uint64_t value = pair.value;
    const uint64_t next = pair.next;
    const uint32_t even = modulo(value * (2 * next + FIBONACCI_MODULUS - value));
    const uint32_t odd = modulo(value * value + next * next);
    return index % 2 == 0 ? (puri_fibonacci_pair){index, even, odd}
                          : (puri_fibonacci_pair){index, odd, modulo(even + odd)};
}

/* Returns the number of pairs. */
static size_t leap_to(uint32_t index, puri_fibonacci_pair pairs[INDEX_BITS + 1]) {
    size_t count = 1;
    pairs[0] = FIRST_PAIR;
    for (int bit = INDEX_BITS - 1; bit >= 0; bit--) {
        if (index >> bit != 0) {
            pairs[count] = leap(pairs[count - 1], index >> bit);
            count++;
        }
    }
    return count;
}

static puri_status reduce(const char *digits, size_t length, uint32_t *reduced, puri_error *error) {
    puri_status status = bound_check_count(&FIBONACCI_DIGITS, length, error);
    uint32_t rest = 0;
    for (size_t i = 0; i < length && status == PURI_OK; i++) {
        if (digits[i] >= '0' && digits[i] <= '9') {
            rest = (10 * rest + (uint32_t)(digits[i] - '0')) % FIBONACCI_PERIOD;
        } else {
            status = fail(error, PURI_INVALID_INPUT, N_("expected %s, found %s"), FIBONACCI_DIGIT,
                          quote(digits + i, 1).text);
        }
    }
    *reduced = rest;
    return status;
}

puri_status puri_fibonacci_solve(const char *digits, size_t length, uint32_t *remainder,
                                 puri_error *error) {
    uint32_t reduced = 0;
    puri_status status = reduce(digits, length, &reduced, error);
    if (status == PURI_OK) {
        puri_fibonacci_pair pairs[INDEX_BITS + 1];
        const size_t count = leap_to(reduced, pairs);
        *remainder = pairs[count - 1].value;
    }
    return status;
}

puri_status puri_fibonacci_explain(const char *digits, size_t length,
                                   puri_fibonacci_witness **witness, puri_error *error) {
    *witness = NULL;
    uint32_t reduced = 0;
    puri_status status = reduce(digits, length, &reduced, error);
    if (status != PURI_OK) {
        return status;
    }
    puri_fibonacci_witness *found = witness_new(sizeof *found);
    puri_fibonacci_pair *pairs = witness_take(found, INDEX_BITS + 1, sizeof *pairs);
    if (!pairs) {
        puri_witness_free(found);
        return fail_no_memory(error);
    }
    const size_t count = leap_to(reduced, pairs);
    *found =
        (puri_fibonacci_witness){pairs[count - 1].value, FIBONACCI_PERIOD, reduced, count, pairs};
    *witness = found;
    return PURI_OK;
}
