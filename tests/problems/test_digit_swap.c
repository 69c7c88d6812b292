#include "problems/digit-swap/digit_swap_rules.h"
#include "puri/digit_swap.h"
#include "support/harness.h"

#include <stdlib.h>

static int compare_numbers(const void *one, const void *other) {
    return *(const int32_t *)one - *(const int32_t *)other;
}

/* The number with two digits exchanged, each known by its place value. */
static int32_t exchanged(int32_t number, int32_t one, int32_t other) {
    return number + (number / other % 10 - number / one % 10) * (one - other);
}

static size_t without_repeats(int32_t *numbers, size_t count) {
    qsort(numbers, count, sizeof *numbers, compare_numbers);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || numbers[i] != numbers[kept - 1]) {
            numbers[kept++] = numbers[i];
        }
    }
    return kept;
}

/* The twin: the set of all numbers after each swap. */
static int32_t largest_by_sets(const struct digit_swap_instance *game, struct arena *scratch) {
    int32_t top = 1;
    while (top <= game->number / 10) {
        top *= 10;
    }
    const int32_t *numbers = &game->number;
    size_t count = 1;
    for (size_t step = 0; step < game->swap_count; step++) {
        int32_t *next = must_take(scratch, 36 * count, sizeof *next);
        size_t made = 0;
        for (size_t i = 0; i < count; i++) {
            for (int32_t high = top; high != 0; high /= 10) {
                for (int32_t low = high / 10; low != 0; low /= 10) {
                    next[made] = exchanged(numbers[i], high, low);
                    made += next[made] >= top;
                }
            }
        }
        numbers = next;
        count = without_repeats(next, made);
    }
    return count == 0 ? -1 : numbers[count - 1];
}

static void replay(const struct digit_swap_instance *game, int32_t largest, struct arena *scratch) {
    puri_digit_swap_witness *witness = NULL;
    assert_int_equal(puri_digit_swap_explain(game->number, game->swap_count, &witness, NULL),
                     PURI_OK);
    assert_int_equal(witness->largest, largest);
    assert_int_equal(witness->swap_count, largest == -1 ? 0 : game->swap_count);
    char *digits = must_format(scratch, "%d", game->number);
    for (size_t i = 0; i < witness->swap_count; i++) {
        const puri_digit_swap_move swap = witness->swaps[i];
        assert_true(swap.left < swap.right && swap.right < strlen(digits));
        const char left = digits[swap.left];
        assert_true(i >= witness->gaining_count || left < digits[swap.right]);
        digits[swap.left] = digits[swap.right];
        digits[swap.right] = left;
        assert_int_not_equal(digits[0], '0');
    }
    assert_int_equal(strtol(digits, NULL, 10), largest == -1 ? game->number : largest);
    puri_witness_free(witness);
}

static void compare_and_replay(const void *instance, struct arena *scratch) {
    const struct digit_swap_instance *game = instance;
    int32_t largest = 0;
    assert_int_equal(puri_digit_swap_solve(game->number, game->swap_count, &largest, NULL),
                     PURI_OK);
    assert_int_equal(largest, largest_by_sets(game, scratch));
    replay(game, largest, scratch);
}

TEST(agrees_with_its_twin_and_its_witness_replays) {
    for_each_input("digit-swap", 7, 15, compare_and_replay);
}

TEST(agrees_with_its_twin_on_nine_digits) {
    struct random random = {1};
    for (size_t round = 0; round < 150; round++) {
        struct arena scratch = {0};
        const bool has_many_swaps = round % 10 == 0;
        struct digit_swap_instance game = {(int32_t)random_size(&random, 1, 2), 0};
        game.swap_count = has_many_swaps ? 8 + round / 10 % 2 : random_size(&random, 1, 3);
        for (size_t i = 1; i < 9; i++) {
            const size_t choices = has_many_swaps ? 3 : 3 + round % 8;
            game.number = 10 * game.number + (int32_t)random_below(&random, choices);
        }
        compare_and_replay(&game, &scratch);
        arena_release(&scratch);
    }
}

TEST(solves_the_corners) {
    assert_solves("digit-swap", "3199 2\n", "9931\n");
    assert_solves("digit-swap", "21 1\n", "12\n");
    assert_solves("digit-swap", "11 1\n", "11\n");
    assert_solves("digit-swap", "9 10\n", "-1\n");
    assert_solves("digit-swap", "10 2\n", "-1\n");
    assert_solves("digit-swap", "100 1\n", "100\n");
    assert_solves("digit-swap", "210 1\n", "201\n");
    assert_solves("digit-swap", "1000000 10\n", "1000000\n");
    assert_solves("digit-swap", "123456789 100\n", "987654321\n");
    assert_solves("digit-swap", "123456789 999999\n", "987654312\n");
    assert_solves("digit-swap", "999999999 1000000\n", "999999999\n");
}

TEST(refuses_bad_input) {
    assert_refused("digit-swap", "012 1\n",
                   "1:1: expected the number N without a leading zero, found \"012\"");
    assert_refused("digit-swap", "+012 1\n",
                   "1:1: expected the number N without a leading zero, found \"+012\"");
    assert_refused("digit-swap", "0 1\n",
                   "1:1: expected the number N from 1 to 999999999, found 0");
    assert_refused(
        "digit-swap", "1000000000 1\n",
        "1:1: expected the number N to be at most 999999999 (puri's cap), found 1000000000");
    assert_refused(
        "digit-swap", "12 1000001\n",
        "1:4: expected the number of swaps to be at most 1000000 (puri's cap), found 1000001");
    assert_only_invalid("digit-swap", "1000001 1\n",
                        "1:1: expected the number N from 1 to 1000000, found 1000001");
}

TEST(typed_call_checks_its_numbers) {
    int32_t largest = 0;
    assert_int_equal(puri_digit_swap_solve(-12, 1, &largest, NULL), PURI_INVALID_INPUT);
    assert_int_equal(puri_digit_swap_solve(12, 0, &largest, NULL), PURI_INVALID_INPUT);
    assert_int_equal(puri_digit_swap_solve(INT32_MAX, 1, &largest, NULL), PURI_TOO_LARGE);
}

static puri_status explain(const void *number) {
    puri_digit_swap_witness *witness = NULL;
    puri_status status = puri_digit_swap_explain(*(const int32_t *)number, 2, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(explain_reports_lack_of_memory) {
    assert_survives_allocation_failures(explain, &(int32_t){123});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_its_witness_replays),
        cmocka_unit_test(agrees_with_its_twin_on_nine_digits),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(typed_call_checks_its_numbers),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
