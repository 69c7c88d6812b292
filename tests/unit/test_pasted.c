/* Input as people paste it gives the answer of the clean input, or a message that names the cause.
 */
#include "base/titles.h"
#include "support/harness.h"
#include "text/language.h"

static const struct problem *problem;

static void for_every_problem(instance_visitor *visit) {
    for (const struct problem *const *each = all_problems(); *each; each++) {
        problem = *each;
        for (size_t i = 0; i < 3 && problem->suite[i].size != 0; i++) {
            for_each_input_of_size(problem->core->slug, problem->suite[i].size, 1, visit);
        }
    }
}

static char *as_string(struct writer *writer, struct arena *scratch) {
    char *string = must_format(scratch, "%.*s", (int)writer->length, writer->buffer);
    writer_release(writer);
    return string;
}

static char *printed(const void *instance, struct arena *scratch) {
    struct writer input = {0};
    problem->print(instance, &input);
    return as_string(&input, scratch);
}

/* Both read as the same instance, and `validate` takes only the clean one. */
static void assert_same_input(const char *pasted, const char *clean, struct arena *scratch) {
    void *instance = NULL;
    puri_error error;
    if (core_read(problem->core, text_of(pasted), REACH_SOLVING, scratch, &instance, &error)) {
        fail_msg("%s\n%s", error_wording(&error).text, pasted);
    }
    assert_string_equal(printed(instance, scratch), clean);
    assert_int_equal(core_validate(problem->core, text_of(pasted), NULL) == PURI_OK,
                     strcmp(pasted, clean) == 0);
}

static void add_titles(const void *instance, struct arena *scratch) {
    static const char *const TITLES[] = {"예제 입력 1\n",         "예제 입력 2 복사\r\n\r\n",
                                         "예제입력3\n복사\n",     "Sample Input\n",
                                         "Example 1:\nInput: ",   "### 입력 #12\n",
                                         "\xEF\xBB\xBF[INPUT]\n", "입출력 예 #1\n"};
    const char *clean = printed(instance, scratch);
    for (size_t i = 0; i < COUNT_OF(TITLES); i++) {
        assert_same_input(must_format(scratch, "%s%s", TITLES[i], clean), clean, scratch);
    }
}

TEST(titles_are_passed_over) {
    for_every_problem(add_titles);
}

static void change_case(const void *instance, struct arena *scratch) {
    char *pasted = printed(instance, scratch);
    for (char *at = pasted; *at != '\0'; at++) {
        if (is_capital(*at) || is_small_letter(*at)) {
            *at = in_other_case(*at);
        }
    }
    assert_same_input(pasted, printed(instance, scratch), scratch);
}

TEST(letters_may_be_in_the_other_case) {
    for_every_problem(change_case);
    assert_solves("string-swap", "Abab", "1\n");
    assert_solves("colorblind", "2\nRr\ngG", "2 1\n");
}

/* Takes the last value off each line that has several. */
static void drop_values(const void *instance, struct arena *scratch) {
    const char *clean = printed(instance, scratch);
    size_t number = 1;
    for (const char *line = clean; *line != '\0' && number <= 20; number++) {
        const char *end = strchr(line, '\n');
        const char *space = memrchr(line, ' ', (size_t)(end - line));
        if (space) {
            const char *damaged = must_format(scratch, "%.*s%s", (int)(space - clean), clean, end);
            void *read = NULL;
            puri_error error;
            assert_int_equal(
                core_read(problem->core, text_of(damaged), REACH_SOLVING, scratch, &read, &error),
                PURI_INVALID_INPUT);
            if (error.line != number || !strstr(error_wording(&error).text, "end of the line")) {
                fail_msg("line %zu: %s\n%s", number, error_wording(&error).text, damaged);
            }
        }
        line = end + 1;
    }
}

TEST(a_missing_value_is_reported_at_its_line) {
    for_every_problem(drop_values);
    assert_refused("wall-break", "2 3\r\n0 1 0\r\n0 0 0\r\n",
                   "1:4: expected the number of breaks, found the end of the line");
}

TEST(a_free_layout_is_not_blamed_for_another_fault) {
    assert_solves("wall-break", "2\n3\n1\n010\n110\n", "4\n");
    assert_refused("wall-regions", "2\n3\n01x\n000\n",
                   "3:3: expected a cell (0 or 1), found \"x\"");
    assert_refused("wall-break", "2 3\n1\n01x\n000\n",
                   "3:3: expected a cell (0 or 1), found \"x\"");
    assert_refused("wall-break", "2\n3\n1\n010\n",
                   "5:1: expected a row of the grid, found the end of the input");
}

TEST(a_title_never_swallows_data) {
    assert_solves("median", "Input: 3\n2\n5\n7\n", "2\n2\n5\n");
    assert_refused("emoticons", "입력 18\n",
                   "1:1: expected the input to begin on a line below its title, found the title "
                   "\"입력 18\"");
    assert_refused("digit-swap", "Input 132 3\n",
                   "1:1: expected the input to begin on a line below its title, found the title "
                   "\"Input 132\"");
    assert_refused("emoticons", "예제 출력 1\n8\n",
                   "1:1: expected an input, not an output, found the title \"예제 출력 1\"");
    assert_refused("maze", "My maze\n1\n1\n", "1:1: expected the side of the grid, found \"My\"");
    assert_refused("maze", "예제 입력 1\n1\nx\n", "3:1: expected a room (0 or 1), found \"x\"");
}

TEST(an_output_has_a_title_only_on_lines_of_its_own) {
    assert_int_equal(output_title_length(text_of("예제 출력 1\n복사\n2\n")),
                     strlen("예제 출력 1\n복사"));
    assert_int_equal(output_title_length(text_of("Output:\r\n2")), strlen("Output:"));
    static const char *const UNTITLED[] = {"2\n", "-1\n", "Output: 2\n", "Test 1\n2\n",
                                           "입력\n2\n"};
    for (size_t i = 0; i < COUNT_OF(UNTITLED); i++) {
        assert_int_equal(output_title_length(text_of(UNTITLED[i])), 0);
    }
    assert_int_equal(
        core_check(find_problem("maze")->core, text_of("1 1"), text_of("출력\n0"), NULL),
        PURI_WRONG_ANSWER);
}

TEST(cells_may_be_spaced_or_not) {
    static const char *const CASES[][3] = {
        {"maze", "2\n1 0\n0\t1 \n", "2\n10\n01\n"},
        {"colorblind", "2\nr g\nBB", "2\nRG\nBB\n"},
        {"laser", "3 2\r\nC . *\r\n* . C\r\n", "3 2\nC.*\n*.C\n"},
        {"fire", "2\n2 1\n@ *\n1 2\n#\n@\n", "2\n2 1\n@*\n1 2\n#\n@\n"},
        {"fire-escape", "1 3 j . f", "1 3\nJ.F\n"},
        {"wall-break", "2 3 1 0 1 0 1 1 0", "2 3 1\n010\n110\n"},
        {"wall-regions",
         "2 2\n0\xC2\xA0"
         "1\n1 0\n",
         "2 2\n01\n10\n"},
        {"forklift", "2 2\nA B\nB A\n1\nAA\n", "2 2\nAB\nBA\n1\nAA\n"},
        {"bishops", "3\n110\n0 1 1\n101", "3\n1 1 0\n0 1 1\n1 0 1\n"}};
    struct arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        problem = find_problem(CASES[i][0]);
        assert_same_input(CASES[i][1], CASES[i][2], &arena);
    }
    arena_release(&arena);
}

TEST(faults_among_spaced_cells_are_placed) {
    assert_refused("wall-regions", "3 2\n0 1 0\n1 0 1\n",
                   "2:5: expected a row of length 2, found one of length 3; the width and the "
                   "height look swapped");
    assert_refused("maze", "3\n1 1 1\n1 1\n1 1 1 1\n",
                   "3:4: expected a row of length 3, found one of length 2");
    assert_refused("maze", "2\n1 1\n1 x\n", "3:3: expected a room (0 or 1), found \"x\"");
    assert_refused("maze", "3\n1 1 11\n", "2:5: expected a room (0 or 1), found \"11\"");
    assert_refused("fire-escape", "2 2\nJ .\n. j\n",
                   "3:3: expected exactly one person (J), found one more");
}

static puri_status read_forklift(const void *input) {
    struct arena arena = {0};
    void *instance = NULL;
    puri_status status =
        core_read(problem->core, text_of(input), REACH_SOLVING, &arena, &instance, NULL);
    arena_release(&arena);
    return status;
}

TEST(forklift_is_read_as_its_site_shows_it) {
    static const char *const FORMS[] = {
        "[\"AB\", \"BC\"], [\"A\", \"CC\"]",
        "[\"AB\",\"BC\"]\n[\"A\",\"CC\"]\n",
        "storage=[\"AB\",\"BC\"], requests=[\"A\",\"CC\"]",
        "requests = ['A', 'CC'];\nstorage = ['AB', 'BC'];\n",
        "solution([“AB”, “BC”], [“A”, “CC”])",
        "입력값 〉\t[\"ab\", \"bc\"], [\"a\", \"cc\"]",
        "storage\trequests\tresult\n[\"AB\", \"BC\"]\t[\"A\", \"CC\"]\t2\n",
        "2 2\na b\nb c\n2\na\ncc\n"};
    struct arena arena = {0};
    problem = find_problem("forklift");
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        assert_same_input(FORMS[i], "2 2\nAB\nBC\n2\nA\nCC\n", &arena);
        assert_survives_allocation_failures(read_forklift, FORMS[i]);
    }
    arena_release(&arena);
    assert_refused("forklift", "[\"AB\"],",
                   "1:8: expected the array requests, found the end of the input");
    assert_refused("forklift", "[\"AB\"], [\"A\"]\n2",
                   "2:1: expected the end of the input, found \"2\"");
    assert_refused("forklift", "[\"ab\"], [\"A\"]",
                   "requests[0]: expected capitals only or small letters only (a and A could be "
                   "different types), found \"A\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(titles_are_passed_over),
        cmocka_unit_test(letters_may_be_in_the_other_case),
        cmocka_unit_test(a_missing_value_is_reported_at_its_line),
        cmocka_unit_test(a_free_layout_is_not_blamed_for_another_fault),
        cmocka_unit_test(a_title_never_swallows_data),
        cmocka_unit_test(an_output_has_a_title_only_on_lines_of_its_own),
        cmocka_unit_test(cells_may_be_spaced_or_not),
        cmocka_unit_test(faults_among_spaced_cells_are_placed),
        cmocka_unit_test(forklift_is_read_as_its_site_shows_it),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
