/* Idea: find the first digit that has a greater one to its right, and swap the greatest into its
 * place; repeat while swaps last. Where several copies of the greatest stand to the right, try
 * each, since they send the small digit to different places. Swaps that are left over go to two
 * equal digits, or else to the last two.
 *
 * Why it is right: an earlier digit outweighs all later ones, and an order is reached in the fewest
 * swaps by mending its places from the left, which never puts 0 in front. Swaps are left over only
 * once the digits fall all the way. Equal digits use them up for nothing. Without any, each swap
 * changes the order's parity, so an odd rest must spoil it, and the last two digits spoil it least.
 *
 * Cost: at most a few thousand orders for nine digits, however many swaps there are. */
#include "puri/digit_swap.h"

#include "base/failure.h"
#include "base/witness.h"
#include "problems/digit-swap/digit_swap_rules.h"

enum { MOST_DIGITS = DIGIT_SWAP_DIGITS_CAP };

/* An order of the digits, and the swaps that led to it. */
struct attempt {
    uint8_t length;
    uint8_t digits[MOST_DIGITS];
    uint8_t swap_count;
    puri_digit_swap_move swaps[MOST_DIGITS];
};

static struct attempt attempt_of(int32_t number) {
    struct attempt attempt = {0};
    for (int32_t rest = number; rest != 0; rest /= 10) {
        attempt.length++;
    }
    for (size_t i = attempt.length; i != 0; i--, number /= 10) {
        attempt.digits[i - 1] = (uint8_t)(number % 10);
    }
    return attempt;
}

static int32_t number_of(const struct attempt *attempt) {
    int32_t number = 0;
    for (size_t i = 0; i < attempt->length; i++) {
        number = 10 * number + attempt->digits[i];
    }
    return number;
}

static struct attempt swapped(struct attempt attempt, puri_digit_swap_move swap) {
    const uint8_t digit = attempt.digits[swap.left];
    attempt.digits[swap.left] = attempt.digits[swap.right];
    attempt.digits[swap.right] = digit;
    attempt.swaps[attempt.swap_count++] = swap;
    return attempt;
}

static uint8_t greatest_from(const struct attempt *attempt, size_t first) {
    uint8_t greatest = 0;
    for (size_t i = first; i < attempt->length; i++) {
        greatest = attempt->digits[i] > greatest ? attempt->digits[i] : greatest;
    }
    return greatest;
}

/* Adds each way to mend the first place that can gain, and returns how many there are. */
static size_t add_gains(const struct attempt *attempt, struct attempt *gains) {
    uint8_t left = 0;
    while (left < attempt->length && attempt->digits[left] == greatest_from(attempt, left)) {
        left++;
    }
    const uint8_t greatest = greatest_from(attempt, left);
    size_t count = 0;
    for (uint8_t right = left; right < attempt->length; right++) {
        if (attempt->digits[right] == greatest) {
            gains[count++] = swapped(*attempt, (puri_digit_swap_move){left, right});
        }
    }
    return count;
}

/* The largest order within `swap_count` swaps, by the fewest. The search is depth first: fewer than
 * MOST_DIGITS levels, each with fewer than MOST_DIGITS attempts waiting. */
static struct attempt best_within(int32_t number, size_t swap_count) {
    struct attempt waiting[MOST_DIGITS * MOST_DIGITS];
    struct attempt best = attempt_of(number);
    waiting[0] = best;
    for (size_t count = 1; count != 0;) {
        const struct attempt attempt = waiting[--count];
        const int32_t gain = number_of(&attempt) - number_of(&best);
        if (gain > 0 || (gain == 0 && attempt.swap_count < best.swap_count)) {
            best = attempt;
        }
        if (attempt.swap_count < swap_count) {
            count += add_gains(&attempt, waiting + count);
        }
    }
    return best;
}

/* The cheapest swap of digits that fall, where equal ones are neighbours. */
static puri_digit_swap_move spare_swap(const struct attempt *attempt) {
    uint8_t left = 0;
    while (left + 2 < attempt->length && attempt->digits[left] != attempt->digits[left + 1]) {
        left++;
    }
    return (puri_digit_swap_move){left, (uint8_t)(left + 1)};
}

/* A single digit has no partner, and in 10, 20 and so on the only partner is 0. */
static bool has_legal_swap(int32_t number) {
    return number >= 100 || (number >= 10 && number % 10 != 0);
}

static int32_t largest_after(struct attempt best, size_t swap_count) {
    if ((swap_count - best.swap_count) % 2 == 1) {
        best = swapped(best, spare_swap(&best));
    }
    return number_of(&best);
}

static puri_status check(int32_t number, size_t swap_count, puri_error *error) {
    puri_status status = bound_check(&DIGIT_SWAP_NUMBER, number, error);
    return status == PURI_OK ? bound_check_count(&DIGIT_SWAP_SWAPS, swap_count, error) : status;
}

puri_status puri_digit_swap_solve(int32_t number, size_t swap_count, int32_t *largest,
                                  puri_error *error) {
    puri_status status = check(number, swap_count, error);
    if (status == PURI_OK) {
        *largest = has_legal_swap(number)
                       ? largest_after(best_within(number, swap_count), swap_count)
                       : DIGIT_SWAP_IMPOSSIBLE;
    }
    return status;
}

puri_status puri_digit_swap_explain(int32_t number, size_t swap_count,
                                    puri_digit_swap_witness **witness, puri_error *error) {
    *witness = NULL;
    puri_status status = check(number, swap_count, error);
    if (status != PURI_OK) {
        return status;
    }
    puri_digit_swap_witness *found = witness_new(sizeof *found);
    puri_digit_swap_move *swaps = witness_take(found, swap_count, sizeof *swaps);
    if (!swaps) {
        puri_witness_free(found);
        return fail_no_memory(error);
    }
    *found = (puri_digit_swap_witness){.largest = DIGIT_SWAP_IMPOSSIBLE, .swaps = swaps};
    if (has_legal_swap(number)) {
        const struct attempt best = best_within(number, swap_count);
        for (size_t i = 0; i < swap_count; i++) {
            swaps[i] = i < best.swap_count ? best.swaps[i] : spare_swap(&best);
        }
        *found = (puri_digit_swap_witness){largest_after(best, swap_count), swap_count, swaps,
                                           best.swap_count};
    }
    *witness = found;
    return PURI_OK;
}
