#include "problems/fire/fire_rules.h"
#include "puri/fire.h"
#include "support/evacuation_twin.h"

static const struct evacuation_calls CALLS = {'*', '@', puri_fire_solve, puri_fire_explain};

static void simulate_each_case(const void *instance, struct arena *scratch) {
    const struct fire_instance *cases = instance;
    for (size_t i = 0; i < cases->count; i++) {
        assert_matches_simulation(&CALLS, &cases->maps[i], scratch);
    }
}

TEST(agrees_with_its_twin_and_its_witness_replays) {
    for_each_input("fire", 10, 1, simulate_each_case);
}

static void compare_each_case(const void *instance, struct arena *scratch) {
    (void)scratch;
    const struct fire_instance *cases = instance;
    for (size_t i = 0; i < cases->count; i++) {
        assert_calls_agree(&CALLS, &cases->maps[i]);
    }
}

TEST(agrees_with_its_witness_on_larger_maps) {
    for_each_input_of_size("fire", 40, 1, compare_each_case);
    for_each_input_of_size("fire", 150, 1, compare_each_case);
}

TEST(solves_the_corners) {
    assert_solves("fire", "1\n1 1\n@\n", "1\n");
    assert_solves("fire", "1\n3 1\n*@*\n", "1\n");
    assert_solves("fire", "2\n3 3\n*.#\n#@#\n###\n3 3\n#.#\n#@*\n###\n", "IMPOSSIBLE\n2\n");
    assert_solves("fire", "1\n5 3\n#####\n*#@..\n#####\n", "3\n");
    assert_solves("fire", "1\n4 4\n####\n#@.#\n#..#\n####\n", "IMPOSSIBLE\n");
    /* The fire cannot go round the outside to the exit. */
    assert_solves("fire", "1\n9 3\n#*#.#####\n###....@#\n#########\n", "6\n");
}

TEST(refuses_bad_input) {
    assert_refused("fire", "2\n1 1\n@\n2 1\n.*\n",
                   "5:1: expected exactly one person (@), found none in this grid");
    assert_refused("fire", "1\n2 1\n@@\n", "3:2: expected exactly one person (@), found one more");
    assert_refused("fire", "1\n2 1\n@F\n", "3:2: expected a cell (., #, * or @), found \"F\"");
    assert_refused("fire", "1\n2 3\n@..\n...\n",
                   "3:3: expected a row of length 2, found one of length 3; the width and the "
                   "height look swapped");
    assert_refused("fire", "2\n1 1\n@\n", "4:1: expected the width, found the end of the input");
    assert_refused(
        "fire", "1000001\n",
        "1:1: expected the number of cases to be at most 1000000 (puri's cap), found 1000001");
    assert_refused("fire", "1\n10001 10000\n",
                   "2:7: expected the number of cells to be at most 100000000 (puri's cap), found "
                   "100010000");
}

TEST(solves_more_cases_than_the_contest_has) {
    struct writer input = {0};
    struct writer answer = {0};
    write_string(&input, "1000\n");
    for (int i = 0; i < 500; i++) {
        write_string(&input, "3 3\n...\n.@.\n...\n3 3\n*.*\n.@.\n*.*\n");
        write_string(&answer, "2\nIMPOSSIBLE\n");
    }
    write_char(&input, '\0');
    write_char(&answer, '\0');
    assert_solves("fire", input.buffer, answer.buffer);
    assert_only_invalid("fire", input.buffer,
                        "1:1: expected the number of cases from 1 to 100, found 1000");
    writer_release(&input);
    writer_release(&answer);
}

static void check_total(const void *instance, struct arena *scratch) {
    (void)scratch;
    const struct fire_instance *cases = instance;
    size_t total = 0;
    for (size_t i = 0; i < cases->count; i++) {
        total += grid_area(&cases->maps[i]);
    }
    assert_in_range(total, 1000, 1200000);
}

TEST(generated_inputs_keep_their_total_size_in_check) {
    for_each_input_of_size("fire", 1000, 1, check_total);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_its_witness_replays),
        cmocka_unit_test(agrees_with_its_witness_on_larger_maps),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(solves_more_cases_than_the_contest_has),
        cmocka_unit_test(generated_inputs_keep_their_total_size_in_check),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
