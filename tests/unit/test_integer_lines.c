/* The fast reader and writer must differ in nothing from one plain call for each line. */
#include "base/integer_lines.h"
#include "support/harness.h"
#include "text/language.h"

static const struct bound NUMBER = {"n",          "a number",         .min = -9999,
                                    .max = 99999, .floor = INT32_MIN, .cap = INT32_MAX};

static const char *const ODD_LINES[] = {"\n",
                                        "-\n",
                                        "-0\n",
                                        "00\n",
                                        "07\n",
                                        "-07\n",
                                        "+7\n",
                                        "--7\n",
                                        "7-\n",
                                        "7-7\n",
                                        "7 \n",
                                        " 7\n",
                                        "7 7\n",
                                        "7\r\n",
                                        "7\t",
                                        "7\xC2\xA0",
                                        "7/\n",
                                        ":\n",
                                        "7\x8A\n",
                                        "\xB7\n",
                                        "100000\n",
                                        "-10000\n",
                                        "9999999\n",
                                        "-999999\n",
                                        "12345678\n",
                                        "-1234567\n",
                                        "2147483647\n",
                                        "2147483648\n",
                                        "-2147483648\n",
                                        "-2147483649\n",
                                        "12345678901\n",
                                        "7"};

/* The text is copied to memory of its exact size, where a sanitizer sees any overrun. */
static void compare_readers(struct text original, size_t count, enum reach reach) {
    struct arena arena = {0};
    struct text text = {must_copy(&arena, original.bytes, original.length, 1), original.length};
    struct reader fast = reader_open(text, reach, &arena);
    struct reader plain = fast;
    const int32_t *values = read_integer_lines(&fast, &NUMBER, count);
    int32_t *expected = must_take(&arena, count, sizeof *expected);
    for (size_t i = 0; i < count && reader_ok(&plain); i++) {
        expected[i] = (int32_t)read_bounded(&plain, &NUMBER);
        read_line_end(&plain);
    }
    if (reader_ok(&plain)) {
        assert_true(reader_ok(&fast));
        assert_memory_equal(values, expected, count * sizeof *values);
    }
    read_input_end(&fast);
    read_input_end(&plain);
    assert_int_equal(fast.error.status, plain.error.status);
    assert_error_text(&fast.error, error_wording(&plain.error).text);
    arena_release(&arena);
}

/* A number of up to `digits` characters. */
static long long short_number(struct random *random, size_t digits) {
    long long limit = 1;
    for (size_t length = random_size(random, 1, digits); length != 0; length--) {
        limit *= 10;
    }
    return random_between(random, -(limit - 1) / 10, limit - 1);
}

static void write_numbers(struct writer *text, struct random *random, size_t count, size_t digits) {
    for (size_t i = 0; i < count; i++) {
        write_integer(text, short_number(random, digits), '\n');
    }
}

static void compare_at_both_reaches(struct writer *text, size_t count) {
    compare_readers(must_text(text), count, REACH_CONTEST);
    compare_readers(must_text(text), count, REACH_SOLVING);
    writer_release(text);
}

TEST(reads_lists_of_every_length) {
    struct random random = {1};
    for (size_t count = 1; count < 1300; count++) {
        struct writer text = {0};
        write_numbers(&text, &random, count, 1 + count % 5);
        compare_at_both_reaches(&text, count);
    }
}

TEST(treats_an_odd_line_alike_wherever_it_is) {
    struct random random = {2};
    for (size_t round = 0; round < 30 * COUNT_OF(ODD_LINES); round++) {
        const size_t count = round % 29 == 0 ? 6000 : 1200;
        const size_t before = random_below(&random, 1200);
        const size_t digits = random_size(&random, 1, 5);
        struct writer text = {0};
        write_numbers(&text, &random, before, digits);
        write_string(&text, ODD_LINES[round % COUNT_OF(ODD_LINES)]);
        write_numbers(&text, &random, count - before - 1, digits);
        compare_at_both_reaches(&text, count);
    }
}

TEST(minds_a_count_that_the_text_does_not_match) {
    struct random random = {3};
    for (size_t lines = 490; lines < 1100; lines++) {
        struct writer text = {0};
        write_numbers(&text, &random, lines, 1);
        compare_readers(must_text(&text), lines / 2, REACH_SOLVING);
        compare_at_both_reaches(&text, 2 * lines);
    }
    struct writer text = {0};
    write_numbers(&text, &random, 1, 1);
    for (size_t i = 0; i < 1100; i++) {
        write_char(&text, '\n');
    }
    compare_at_both_reaches(&text, 5000);
}

TEST(writes_as_write_integer_does) {
    enum { COUNT = 5000 };
    int32_t values[COUNT] = {0, 1, -1, 64, 1, INT32_MIN, INT32_MAX, 0};
    struct random random = {4};
    struct writer fast = {0};
    struct writer plain = {0};
    for (size_t i = 8; i < COUNT; i++) {
        long long value = random_between(&random, INT32_MIN, INT32_MAX);
        values[i] = (int32_t)(value / (1LL << random_below(&random, 32)));
    }
    write_integer_lines(&fast, values, COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        write_integer(&plain, values[i], '\n');
    }
    assert_true(same_text(must_text(&fast), must_text(&plain)));
    writer_release(&fast);
    writer_release(&plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_lists_of_every_length),
        cmocka_unit_test(treats_an_odd_line_alike_wherever_it_is),
        cmocka_unit_test(minds_a_count_that_the_text_does_not_match),
        cmocka_unit_test(writes_as_write_integer_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
