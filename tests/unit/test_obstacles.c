/* Judging on a runner that is no contest's machine. The problem is maze, whose inputs open with
 * their side, from 1 to 50. */
#include "support/fake_runner.h"
#include "support/harness.h"

#include <math.h>
#include <stdlib.h>

enum { LIMIT = 5, FULL_SIDE = 50 };

static struct problem maze;
static struct suite suite;
static struct report report;
static struct fake_machine machine;

static int make_suite(void **state) {
    (void)state;
    maze = *find_problem("maze");
    return suite_make(&maze, &suite, NULL) != PURI_OK;
}

static int release_all(void **state) {
    (void)state;
    report_release(&report);
    suite_release(&suite);
    return 0;
}

static enum verdict hunt_after(struct behaviour (*program)(const struct fake_run *),
                               const char *earlier) {
    const struct text input = text_of(earlier ? earlier : "");
    machine = (struct fake_machine){program, .lanes = 1};
    report_release(&report);
    report = judge_on_fake(&machine, (struct limits){LIMIT, 128},
                           (struct plan){&maze, &suite, .hunt_seconds = 10, .hunt_seed = 1,
                                         .is_approximate = true, .earlier = &input,
                                         .earlier_count = earlier != NULL});
    return report.verdict;
}

static size_t side_of(const struct trial *trial) {
    return strtoul(trial->input.buffer, NULL, 10);
}

FAKE_PROGRAM(deep, .obstacle = run->side >= 20 ? OBSTACLE_STACK : OBSTACLE_NONE)

TEST(a_case_that_meets_an_obstacle_neither_fails_nor_passes) {
    assert_int_equal(hunt_after(deep, NULL), VERDICT_UNDECIDED);
    assert_int_not_equal(report.set_aside[DOUBT_OBSTACLE], 0);
    assert_in_range(report.coverage.largest_size, 1, 19);
    assert_int_equal(report.failure.run.obstacle, OBSTACLE_STACK);
    assert_in_range(side_of(&report.failure), 20, FULL_SIDE);
    /* Most of them were never started. */
    assert_true(2 * (machine.cold_runs - report.passed) < report.set_aside[DOUBT_OBSTACLE]);
}

FAKE_PROGRAM(deep_and_wrong, .obstacle = run->side >= 20 ? OBSTACLE_STACK : OBSTACLE_NONE,
             .is_wrong = run->side >= 4 && run->runs_before > 600)

TEST(smaller_inputs_are_still_hunted_after_an_obstacle) {
    assert_int_equal(hunt_after(deep_and_wrong, NULL), VERDICT_WA);
    assert_int_not_equal(report.set_aside[DOUBT_OBSTACLE], 0);
    assert_int_equal(side_of(&report.failure), 4);
}

FAKE_PROGRAM(always_deep, .obstacle = OBSTACLE_STACK)
FAKE_PROGRAM(always_greedy, .obstacle = OBSTACLE_MEMORY)

TEST(a_search_in_which_nothing_can_be_judged_ends_soon) {
    assert_int_equal(hunt_after(always_deep, NULL), VERDICT_UNDECIDED);
    assert_int_equal(report.passed, 0);
    assert_int_equal(side_of(&report.failure), 1);
    assert_in_range(machine.cold_runs, 1, 5);
    const size_t runs = machine.cold_runs;
    assert_int_equal(hunt_after(always_greedy, NULL), VERDICT_UNDECIDED);
    assert_true(machine.cold_runs < runs);
}

FAKE_PROGRAM(well_within, .seconds = run->side == FULL_SIDE ? LIMIT / 2.0 : 0)
FAKE_PROGRAM(twice_over, .seconds = run->side == FULL_SIDE ? 2 * LIMIT : 0)
FAKE_PROGRAM(four_times_over, .seconds = run->side == FULL_SIDE ? 4 * LIMIT : 0)

TEST(by_a_rough_clock_only_several_times_over_is_too_slow) {
    assert_int_equal(hunt_after(well_within, NULL), VERDICT_AC);
    assert_int_equal(report.set_aside[DOUBT_OBSTACLE], 0);
    assert_int_equal(hunt_after(twice_over, NULL), VERDICT_UNDECIDED);
    assert_int_not_equal(report.set_aside[DOUBT_OBSTACLE], 0);
    assert_int_equal(report.failure.run.obstacle, OBSTACLE_TIME);
    assert_int_equal(hunt_after(four_times_over, NULL), VERDICT_TLE);
}

FAKE_PROGRAM(stuck, .seconds = INFINITY)

TEST(a_hang_on_a_tiny_input_is_not_waited_for_several_times) {
    assert_int_equal(hunt_after(stuck, NULL), VERDICT_TLE);
    assert_true(machine.now < 2 * LIMIT);
    assert_int_equal(hunt_after(stuck, "1\n1\n"), VERDICT_TLE);
    assert_true(machine.now < 2 * LIMIT);
}

FAKE_PROGRAM(wrong_on_three, .is_wrong = run->side == 3)

TEST(an_earlier_counterexample_runs_first) {
    assert_int_equal(hunt_after(wrong_on_three, "3\n110\n000\n011\n"), VERDICT_WA);
    assert_int_equal(report.passed, 0);
    assert_int_equal(hunt_after(wrong_on_three, "1\n1\n"), VERDICT_WA);
    assert_int_not_equal(report.passed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_case_that_meets_an_obstacle_neither_fails_nor_passes),
        cmocka_unit_test(smaller_inputs_are_still_hunted_after_an_obstacle),
        cmocka_unit_test(a_search_in_which_nothing_can_be_judged_ends_soon),
        cmocka_unit_test(by_a_rough_clock_only_several_times_over_is_too_slow),
        cmocka_unit_test(a_hang_on_a_tiny_input_is_not_waited_for_several_times),
        cmocka_unit_test(an_earlier_counterexample_runs_first),
    };
    return cmocka_run_group_tests(tests, make_suite, release_all);
}
