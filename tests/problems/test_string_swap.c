#include "puri/string_swap.h"
#include "support/harness.h"

enum { LONGEST_SEARCHED = 10 };

static bool is_gathered(const char *letters, size_t length) {
    size_t changes = 0;
    for (size_t i = 0; i < length; i++) {
        changes += letters[i] != letters[(i + 1) % length];
    }
    return changes <= 2;
}

/* The twin for short words: breadth-first search over real swaps. A set bit is a b. */
static size_t swaps_by_searching(const struct text *word) {
    const size_t length = word->length;
    size_t steps[1 << LONGEST_SEARCHED] = {0};
    unsigned queue[1 << LONGEST_SEARCHED] = {0};
    for (size_t i = 0; i < length; i++) {
        queue[0] |= (unsigned)(word->bytes[i] == 'b') << i;
    }
    steps[queue[0]] = 1;
    for (size_t front = 0, back = 1;; front++) {
        const unsigned bits = queue[front];
        char letters[LONGEST_SEARCHED];
        for (size_t i = 0; i < length; i++) {
            letters[i] = "ab"[bits >> i & 1];
        }
        if (is_gathered(letters, length)) {
            return steps[bits] - 1;
        }
        for (size_t pair = 0; pair < length * length; pair++) {
            const unsigned next = bits ^ 1U << pair / length ^ 1U << pair % length;
            if (letters[pair / length] != letters[pair % length] && steps[next] == 0) {
                steps[next] = steps[bits] + 1;
                queue[back++] = next;
            }
        }
    }
}

/* The twin for long words: a swap mends two of the differences from a gathered word. */
static size_t swaps_by_comparing(const struct text *word) {
    size_t b_count = 0;
    for (size_t i = 0; i < word->length; i++) {
        b_count += word->bytes[i] == 'b';
    }
    size_t fewest = word->length;
    for (size_t turn = 0; turn < word->length; turn++) {
        size_t differences = 0;
        for (size_t i = 0; i < word->length; i++) {
            differences += word->bytes[(turn + i) % word->length] != (i < b_count ? 'b' : 'a');
        }
        fewest = differences / 2 < fewest ? differences / 2 : fewest;
    }
    return fewest;
}

static void compare_and_replay(const void *instance, struct arena *scratch) {
    const struct text *word = instance;
    size_t count = 0;
    assert_int_equal(puri_string_swap_solve(word->bytes, word->length, &count, NULL), PURI_OK);
    assert_int_equal(count, word->length <= LONGEST_SEARCHED ? swaps_by_searching(word)
                                                             : swaps_by_comparing(word));

    puri_string_swap_witness *witness = NULL;
    assert_int_equal(puri_string_swap_explain(word->bytes, word->length, &witness, NULL), PURI_OK);
    assert_int_equal(witness->swap_count, count);
    char *letters = must_copy(scratch, word->bytes, word->length, 1);
    for (const puri_string_swap_move *swap = witness->swaps; count != 0; count--, swap++) {
        assert_true(swap->inside < word->length && swap->outside < word->length);
        assert_true(letters[swap->inside] == 'b' && letters[swap->outside] == 'a');
        letters[swap->inside] = 'a';
        letters[swap->outside] = 'b';
    }
    for (size_t i = 0; i < word->length; i++) {
        assert_int_equal(letters[(witness->arc_first + i) % word->length],
                         i < witness->arc_length ? 'a' : 'b');
    }
    puri_witness_free(witness);
}

TEST(agrees_with_its_twins_and_its_witness_replays) {
    for_each_input("string-swap", 200, 5, compare_and_replay);
    for_each_input_of_size("string-swap", 1000, 1, compare_and_replay);
}

TEST(solves_the_corners) {
    assert_solves("string-swap", "a\n", "0\n");
    assert_solves("string-swap", "bbb\n", "0\n");
    assert_solves("string-swap", "abba\n", "0\n");
    assert_solves("string-swap", "aaabbbbabbbb\n", "1\n");
}

TEST(solves_far_past_the_contest) {
    enum { LENGTH = 1000000 };
    struct arena arena = {0};
    char *word = must_take(&arena, LENGTH + 1, 1);
    for (size_t i = 0; i < LENGTH; i++) {
        word[i] = "ab"[i % 2];
    }
    assert_solves("string-swap", word, "250000\n");
    assert_only_invalid("string-swap", word,
                        "1:1: expected the length of the word from 1 to 1000, found 1000000");
    arena_release(&arena);
}

TEST(refuses_bad_input) {
    assert_refused("string-swap", "\n",
                   "2:1: expected a letter (a or b), found the end of the input");
    assert_only_invalid("string-swap", "abA\n", "1:3: expected a letter (a or b), found \"A\"");
    assert_refused(
        "string-swap", "abab\r\n ba\r\n",
        "2:2: expected the word on one line, found more letters on another; join the lines");
    assert_refused("string-swap", "a b a\n",
                   "1:2: expected one word with no spaces, found a space between its letters");
}

TEST(counted_cases_are_not_one_broken_word) {
    struct writer out = {0};
    assert_int_equal(
        core_solve_cases(find_problem("string-swap")->core, text_of("2\nbaba\nb\n"), &out, NULL),
        PURI_OK);
    assert_true(same_text(writer_text(&out), text_of("1\n0\n")));
    writer_release(&out);
}

TEST(typed_call_checks_its_word) {
    size_t count = 0;
    assert_int_equal(puri_string_swap_solve("", 0, &count, NULL), PURI_INVALID_INPUT);
    assert_int_equal(puri_string_swap_solve("abc", 3, &count, NULL), PURI_INVALID_INPUT);
    assert_int_equal(puri_string_swap_solve("", 100000001, &count, NULL), PURI_TOO_LARGE);
}

static puri_status explain(const void *word) {
    puri_string_swap_witness *witness = NULL;
    puri_status status = puri_string_swap_explain(word, strlen(word), &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(explain_reports_lack_of_memory) {
    assert_survives_allocation_failures(explain, "baba");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twins_and_its_witness_replays),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(solves_far_past_the_contest),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(counted_cases_are_not_one_broken_word),
        cmocka_unit_test(typed_call_checks_its_word),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
