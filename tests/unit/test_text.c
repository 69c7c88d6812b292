/* The reader, the comparison of outputs and the wording of errors, through one simple format. */
#include "base/compare.h"
#include "os/terminal.h"
#include "support/harness.h"
#include "text/assets.h"

#include <pthread.h>
#include <stdlib.h>

TEST(strict_reading_names_each_stray_blank) {
    assert_only_invalid("maze", "1\n1",
                        "2:2: expected the end of the line, found the end of the input");
    assert_only_invalid("maze", "1 \n1\n", "1:2: expected the end of the line, found a space");
    assert_only_invalid("maze", "1 1\n", "1:3: expected the end of the line, found \"1\"");
    assert_only_invalid("maze", "1\n\t1\n", "2:1: expected a row of the grid, found a tab");
    assert_only_invalid("maze", "1\n1\n\n",
                        "3:1: expected the end of the input, found an empty line");
    assert_only_invalid("maze",
                        "\xEF\xBB\xBF"
                        "1\n1\n",
                        "1:1: expected the side of the grid, found a byte-order mark");
    assert_only_invalid(
        "maze", "01\n1\n",
        "1:1: expected a number without a plus sign or a leading zero, found \"01\"");
    assert_only_invalid("crane", "2\nBB  CC\n", "2:4: expected a ball (B or C), found a space");
}

TEST(numbers_never_wrap_round) {
    assert_refused(
        "maze", "4294967297\n1\n",
        "1:1: expected the side of the grid to be at most 3000 (puri's cap), found 4294967297");
    assert_refused("maze", "18446744073709551617\n1\n",
                   "1:1: expected the side of the grid to be at most 3000 (puri's cap), found "
                   "18446744073709551617");
    assert_refused(
        "maze", "-18446744073709551615\n1\n",
        "1:1: expected the side of the grid from 1 to 3000, found -18446744073709551615");
    assert_refused("maze", "1.0\n1\n", "1:1: expected the side of the grid, found \"1.0\"");
    assert_refused("maze", "-\n1\n", "1:1: expected the side of the grid, found \"-\"");
}

TEST(a_bad_grid_is_refused_with_its_cause) {
    assert_refused("maze", "2\r\n11\r\n1\r\n",
                   "3:2: expected a row of length 2, found one of length 1");
    assert_refused("maze", "2\r111\r11\r",
                   "2:3: expected a row of length 2, found one of length 3");
    assert_only_invalid("maze", "2\n1 1\n1 1\n",
                        "2:2: expected a row of 2 cells with no spaces, found spaces between them");
    assert_refused("maze", "2\n11\n",
                   "3:1: expected a row of the grid, found the end of the input");
    assert_refused("wall-regions", "3 2\n010\n101\n",
                   "2:3: expected a row of length 2, found one of length 3; the width and the "
                   "height look swapped");
    assert_refused("maze",
                   "\xFF\xFE"
                   "1",
                   "1:1: expected UTF-8 text, found UTF-16; save the file as UTF-8");
}

TEST(unevenly_spaced_rows_are_gathered) {
    assert_solves("maze", "3\n100\n\n  000 \n001", "3\n");
}

TEST(columns_count_characters) {
    assert_refused("maze",
                   "\xEF\xBB\xBF\xE3\x80\x80"
                   "1 가",
                   "1:4: expected a room (0 or 1), found \"가\"");
}

TEST(quotations_are_short_and_harmless) {
    static const char NASTY[] = "\x1B\0\xC2\x9B\xE2\x80\x8F\xC0\x80\xED\xA0";
    assert_string_equal(quote(NASTY, sizeof NASTY - 1).text,
                        "\"\\x1B\\x00\\u009B\\u200F\\xC0\\x80\\xED\\xA0\"");
    char long_word[100];
    memset(long_word, 'a', sizeof long_word);
    assert_int_equal(strlen(quote(long_word, sizeof long_word).text), 45);
}

TEST(errors_are_worded_in_korean_and_cut_to_fit) {
    puri_error error;
    (fail)(&error, PURI_INVALID_INPUT, "expected %s, found %s in row %u, column %u", "a tab",
           quote("a tab", 5).text, 3U, 4U);
    char text[100];
    size_t length = puri_error_text(&error, PURI_KOREAN, text, sizeof text);
    assert_string_equal(text, "3행 4열의 값이 \"a tab\"입니다. 필요한 값: 탭");
    assert_int_equal(length, strlen(text));
    assert_int_equal(display_width(text_of(text)), 43);
    assert_int_equal(puri_error_text(&error, PURI_KOREAN, NULL, 0), length);
    puri_error_text(&error, PURI_ENGLISH, text, 12);
    assert_string_equal(text, "expected a ");
}

static void assert_differs(const char *expected, const char *output, const char *message) {
    puri_error error;
    assert_int_equal(compare_words(text_of(expected), text_of(output), &error), PURI_WRONG_ANSWER);
    assert_error_text(&error, message);
}

TEST(outputs_are_compared_word_by_word) {
    assert_int_equal(compare_words(text_of("1 2\n"), text_of("\t1\r\n\n2"), NULL), PURI_OK);
    assert_differs("1\n2\n", "1\n02\n", "2:1: expected \"2\", found \"02\"");
    assert_differs("OK\n", "ok\n", "1:1: expected \"OK\", found \"ok\"");
    assert_differs("1\n2\n", "1\n", "2:1: expected \"2\", found the end of the output");
    assert_differs("1\n", "1 2\n", "1:3: expected the end of the output, found \"2\"");
    assert_differs("0123456789012345678901234567890123\n", "0123456789012345678901234567899123\n",
                   "1:31: expected \"0123\", found \"9123\"");
}

TEST(layout_follows_the_online_judges) {
    static const char *const ACCEPTED[] = {"", "1 2", "1\n2\n\n \t", "1 \n2 \n", "1\r\n2 \r\n3"};
    static const char *const REFUSED[] = {" 1", "\n1", "1  2", "1\t2", "1\n\n2", "1\n 2", "1  \n2"};
    for (size_t i = 0; i < COUNT_OF(ACCEPTED); i++) {
        assert_true(has_accepted_layout(text_of(ACCEPTED[i]), NULL));
    }
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        assert_false(has_accepted_layout(text_of(REFUSED[i]), NULL));
    }
}

TEST(an_unknown_problem_is_an_error_value) {
    puri_error error;
    assert_int_equal(puri_validate("nope", NULL, 0, &error), PURI_UNKNOWN_PROBLEM);
    assert_error_text(&error, "no problem is called \"nope\"");
    assert_int_equal(puri_validate("2665", NULL, 0, NULL), PURI_INVALID_INPUT);
}

static void *count_wrong_answers(void *count) {
    for (size_t round = 0; round < 20; round++) {
        for (size_t i = 0; puri_problem_slug(i); i++) {
            const char *slug = puri_problem_slug(i);
            struct text input = asset("%s.in", slug);
            char *output = NULL;
            *(size_t *)count +=
                puri_solve(slug, input.bytes, input.length, &output, NULL) != PURI_OK ||
                puri_check(slug, input.bytes, input.length, output, strlen(output), NULL) !=
                    PURI_OK;
            free(output);
        }
    }
    return NULL;
}

TEST(two_threads_solve_at_once) {
    size_t wrong[2] = {0, 0};
    pthread_t other;
    assert_int_equal(pthread_create(&other, NULL, count_wrong_answers, &wrong[0]), 0);
    count_wrong_answers(&wrong[1]);
    assert_int_equal(pthread_join(other, NULL), 0);
    assert_int_equal(wrong[0] + wrong[1], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strict_reading_names_each_stray_blank),
        cmocka_unit_test(numbers_never_wrap_round),
        cmocka_unit_test(a_bad_grid_is_refused_with_its_cause),
        cmocka_unit_test(unevenly_spaced_rows_are_gathered),
        cmocka_unit_test(columns_count_characters),
        cmocka_unit_test(quotations_are_short_and_harmless),
        cmocka_unit_test(errors_are_worded_in_korean_and_cut_to_fit),
        cmocka_unit_test(outputs_are_compared_word_by_word),
        cmocka_unit_test(layout_follows_the_online_judges),
        cmocka_unit_test(an_unknown_problem_is_an_error_value),
        cmocka_unit_test(two_threads_solve_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
