#include "problems/median/median_rules.h"
#include "puri/median.h"
#include "support/harness.h"

/* The twin: counts the values below and equal to a median. Long lists are sampled. */
static void assert_ranks(const puri_median_witness *witness) {
    for (size_t count = 1; count <= witness->count; count += 1 + count / 200) {
        size_t below = 0;
        size_t equal = 0;
        for (size_t i = 0; i < count; i++) {
            below += witness->values[i] < witness->medians[count - 1];
            equal += witness->values[i] == witness->medians[count - 1];
        }
        assert_in_range((count + 1) / 2, below + 1, below + equal);
    }
}

static const char *as_lines(const char *heading, const int32_t *values, size_t count,
                            struct arena *scratch) {
    struct writer text = {0};
    write_string(&text, heading);
    for (size_t i = 0; i < count; i++) {
        write_integer(&text, values[i], '\n');
    }
    write_char(&text, '\0');
    const char *lines = must_copy(scratch, text.buffer, text.length, 1);
    writer_release(&text);
    return lines;
}

/* `solve` is held to the witness's heaps through the typed call, in place, and through text. */
static void compare_values(const int32_t *values, size_t count, struct arena *scratch) {
    puri_median_witness *witness = NULL;
    assert_int_equal(puri_median_explain(values, count, &witness, NULL), PURI_OK);
    assert_int_equal(witness->count, count);
    assert_memory_equal(witness->values, values, count * sizeof *values);
    assert_ranks(witness);

    const int32_t *expected = witness->medians;
    int32_t *medians = must_copy(scratch, values, count, sizeof *medians);
    assert_int_equal(puri_median_solve(medians, count, medians, NULL), PURI_OK);
    assert_memory_equal(medians, expected, count * sizeof *medians);
    assert_solves("median", as_lines(must_format(scratch, "%zu\n", count), values, count, scratch),
                  as_lines("", expected, count, scratch));
    puri_witness_free(witness);
}

/* Each input as it is, stretched to the edge of 16 bits, and stretched over 32. */
static void compare(const void *instance, struct arena *scratch) {
    static const long long STRETCHES[] = {MEDIAN_GREATEST, INT16_MAX, INT32_MAX};
    const struct median_instance *list = instance;
    int32_t *values = must_take(scratch, list->count, sizeof *values);
    for (size_t i = 0; i < COUNT_OF(STRETCHES); i++) {
        for (size_t j = 0; j < list->count; j++) {
            long long stretched = list->values[j] * STRETCHES[i] / MEDIAN_GREATEST;
            values[j] = (int32_t)(stretched - (i != 0 && stretched < 0));
        }
        compare_values(values, list->count, scratch);
    }
}

TEST(agrees_with_its_twin_and_its_witness_replays) {
    for_each_input("median", 200, 2, compare);
}

TEST(agrees_with_its_twin_on_long_lists) {
    for_each_input_of_size("median", 9001, 1, compare);
}

TEST(solves_the_corners) {
    assert_solves("median", "1\n-10000\n", "-10000\n");
    assert_solves("median", "2\n3\n-5\n", "3\n-5\n");
    assert_solves("median", "5\n1\n7\n7\n1\n1\n", "1\n1\n7\n1\n1\n");
    assert_solves("median", "3\n32768\n-32768\n32768\n", "32768\n-32768\n32768\n");
    assert_solves("median", "3\n32767\n-32769\n-32769\n", "32767\n-32769\n-32769\n");
    assert_solves("median", "3\n2147483647\n-2147483648\n0\n", "2147483647\n-2147483648\n0\n");
}

TEST(solves_ten_times_the_contest) {
    enum { COUNT = 10 * MEDIAN_MOST_VALUES };
    struct arena arena = {0};
    int32_t *values = must_take(&arena, COUNT, sizeof *values);
    for (int32_t run = 1; run <= 100; run *= 100) {
        for (int32_t i = 0; i < COUNT; i++) {
            values[i] = i / run;
        }
        assert_int_equal(puri_median_solve(values, COUNT, values, NULL), PURI_OK);
        int32_t right = 0;
        while (right < COUNT && values[right] == right / 2 / run) {
            right++;
        }
        assert_int_equal(right, COUNT);
    }
    arena_release(&arena);
}

TEST(refuses_bad_input) {
    assert_refused("median", "3\n1\n2\n", "4:1: expected an integer, found the end of the input");
    assert_refused("median", "20000000\n1\n",
                   "3:1: expected an integer, found the end of the input");
    assert_refused("median", "2\n1\n2.5\n", "3:1: expected an integer, found \"2.5\"");
    assert_refused(
        "median", "1\n2147483648\n",
        "2:1: expected an integer to be at most 2147483647 (puri's cap), found 2147483648");
    assert_refused(
        "median", "20000001\n",
        "1:1: expected the number of values to be at most 20000000 (puri's cap), found 20000001");
    assert_only_invalid("median", "1\n10001\n",
                        "2:1: expected an integer from -10000 to 10000, found 10001");
}

TEST(typed_calls_check_their_count) {
    int32_t value = 0;
    puri_median_witness *witness = NULL;
    assert_int_equal(puri_median_solve(&value, 0, &value, NULL), PURI_INVALID_INPUT);
    assert_int_equal(puri_median_explain(&value, SIZE_MAX, &witness, NULL), PURI_TOO_LARGE);
}

static puri_status explain(const void *pair) {
    puri_median_witness *witness = NULL;
    puri_status status = puri_median_explain(pair, 2, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(explain_reports_lack_of_memory) {
    assert_survives_allocation_failures(explain, (int32_t[]){1, 2});
    assert_survives_allocation_failures(explain, (int32_t[]){1, INT32_MAX});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_its_witness_replays),
        cmocka_unit_test(agrees_with_its_twin_on_long_lists),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(solves_ten_times_the_contest),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(typed_calls_check_their_count),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
