#include "puri/fibonacci.h"
#include "support/harness.h"

enum { MODULUS = 1000000, PERIOD = 1500000 };

struct matrix {
    uint64_t at[2][2];
};

static struct matrix product(struct matrix left, struct matrix right) {
    struct matrix result;
    for (size_t row = 0; row < 2; row++) {
        for (size_t column = 0; column < 2; column++) {
            result.at[row][column] =
                (left.at[row][0] * right.at[0][column] + left.at[row][1] * right.at[1][column]) %
                MODULUS;
        }
    }
    return result;
}

/* The twin: powers of the step matrix by decimal digits. It knows neither period nor doubling. */
static uint64_t term_by_matrices(struct text digits) {
    const struct matrix step = {{{1, 1}, {1, 0}}};
    struct matrix power = {{{1, 0}, {0, 1}}};
    for (size_t i = 0; i < digits.length; i++) {
        const struct matrix before = power;
        for (int factors = 1; factors < 10; factors++) {
            power = product(power, before);
        }
        for (char digit = '0'; digit < digits.bytes[i]; digit++) {
            power = product(power, step);
        }
    }
    return power.at[0][1];
}

static uint64_t term_at(uint32_t index, struct arena *scratch) {
    return term_by_matrices(text_of(must_format(scratch, "%u", index)));
}

static void compare_and_replay(const void *instance, struct arena *scratch) {
    const struct text *digits = instance;
    uint32_t remainder = 0;
    assert_int_equal(puri_fibonacci_solve(digits->bytes, digits->length, &remainder, NULL),
                     PURI_OK);
    assert_int_equal(remainder, term_by_matrices(*digits));

    puri_fibonacci_witness *witness = NULL;
    assert_int_equal(puri_fibonacci_explain(digits->bytes, digits->length, &witness, NULL),
                     PURI_OK);
    assert_int_equal(witness->remainder, remainder);
    assert_int_equal(witness->period, PERIOD);
    assert_int_equal(witness->pairs[witness->pair_count - 1].value, remainder);
    uint32_t index = witness->reduced;
    for (size_t i = witness->pair_count; i != 0; i--, index /= 2) {
        const puri_fibonacci_pair pair = witness->pairs[i - 1];
        assert_int_equal(pair.index, index);
        assert_int_equal(pair.value, term_at(index, scratch));
        assert_int_equal(pair.next, term_at(index + 1, scratch));
        assert_int_equal(index == 0, i == 1);
    }
    puri_witness_free(witness);
}

TEST(agrees_with_its_twin_and_its_witness_replays) {
    for_each_input("fibonacci", 19, 8, compare_and_replay);
}

TEST(agrees_with_the_definition_over_a_whole_period) {
    struct arena arena = {0};
    uint32_t value = 0;
    uint32_t next = 1;
    for (uint32_t index = 0; index < PERIOD; index++) {
        if (index % 997 == 0) {
            assert_solves("fibonacci", must_format(&arena, "%u\n", index == 0 ? PERIOD : index),
                          must_format(&arena, "%u\n", value));
        }
        const uint32_t sum = (value + next) % MODULUS;
        value = next;
        next = sum;
    }
    assert_true(value == 0 && next == 1);
    arena_release(&arena);
}

TEST(solves_the_corners) {
    assert_solves("fibonacci", "0\n", "0\n");
    assert_solves("fibonacci", "2\n", "1\n");
    assert_solves("fibonacci", "+017\n", "1597\n");
    assert_solves("fibonacci", "1499999\n", "1\n");
    assert_solves("fibonacci", "1000000000000000000\n", "546875\n");
}

TEST(solves_a_million_digits) {
    enum { LENGTH = 1000000 };
    struct arena arena = {0};
    struct random random = {1};
    char *digits = must_take(&arena, LENGTH + 1, 1);
    for (size_t i = 0; i < LENGTH; i++) {
        digits[i] = random_letter(&random, "0001237");
    }
    assert_solves("fibonacci", digits,
                  must_format(&arena, "%u\n", (unsigned)term_by_matrices(text_of(digits))));
    arena_release(&arena);
}

TEST(refuses_bad_input) {
    assert_refused("fibonacci", "", "1:1: expected the index n, found the end of the input");
    assert_refused("fibonacci", "-1\n", "1:1: expected a digit of n, found \"-\"");
    assert_refused("fibonacci", "+ 1\n", "1:1: expected a digit of n, found \"+\"");
    assert_refused("fibonacci", "1e18\n", "1:2: expected a digit of n, found \"e\"");
    assert_only_invalid("fibonacci", "0\n",
                        "1:1: expected the index n from 1 to 1000000000000000000, found 0");
    assert_only_invalid(
        "fibonacci", "1000000000000000001\n",
        "1:1: expected the index n from 1 to 1000000000000000000, found 1000000000000000001");
}

TEST(typed_call_checks_its_digits) {
    uint32_t remainder = 0;
    puri_error error;
    assert_int_equal(puri_fibonacci_solve("", 0, &remainder, NULL), PURI_INVALID_INPUT);
    assert_int_equal(puri_fibonacci_solve("1:", 2, &remainder, NULL), PURI_INVALID_INPUT);
    assert_int_equal(puri_fibonacci_solve("", 100000001, &remainder, &error), PURI_TOO_LARGE);
    assert_error_text(
        &error,
        "expected the number of digits to be at most 100000000 (puri's cap), found 100000001");
}

static puri_status explain(const void *digits) {
    puri_fibonacci_witness *witness = NULL;
    puri_status status = puri_fibonacci_explain(digits, strlen(digits), &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(explain_reports_lack_of_memory) {
    assert_survives_allocation_failures(explain, "45");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_its_witness_replays),
        cmocka_unit_test(agrees_with_the_definition_over_a_whole_period),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(solves_a_million_digits),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(typed_call_checks_its_digits),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
