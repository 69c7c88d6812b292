/* The judging core, on a fake runner and clock. The problem is maze, whose inputs open with their
 * side, from 1 to 50; its example has side 6. */
#include "support/fake_runner.h"
#include "support/harness.h"

#include <math.h>
#include <stdlib.h>

enum { LIMIT = 8, MEGABYTES = 128, BY_SUITE = 0, FULL_SIDE = 50, MEASURING_SECONDS = 2 };

static struct problem maze;
static struct suite suite;
static struct report report;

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

static enum verdict judge(struct fake_machine *machine, double hunt_seconds) {
    report_release(&report);
    report =
        judge_on_fake(machine, (struct limits){LIMIT, MEGABYTES},
                      (struct plan){&maze, &suite, .hunt_seconds = hunt_seconds, .hunt_seed = 1});
    return report.failure.verdict;
}

static size_t failing_side(void) {
    return strtoul(report.failure.input.buffer, NULL, 10);
}

static struct fake_machine interpreter(struct behaviour (*program)(const struct fake_run *)) {
    return (struct fake_machine){program, .lanes = 2, .can_run_warm = true, .start_seconds = 0.08};
}

FAKE_PROGRAM(right, 0)

TEST(the_example_and_the_full_size_cases_run_cold_and_the_rest_warm) {
    size_t full_size = 0;
    for (size_t i = 0; i < suite.count; i++) {
        full_size += suite.cases[i].origin.size == FULL_SIDE;
    }
    struct fake_machine machine = interpreter(right);
    machine.lanes = 1;
    assert_int_equal(judge(&machine, BY_SUITE), VERDICT_AC);
    assert_int_equal(report.passed, suite.count);
    assert_in_range(machine.cold_runs - (full_size + 1), 3, 6); /* the spot checks */
    assert_int_equal(machine.warm_runs + machine.cold_runs, suite.count);
}

FAKE_PROGRAM(slow_to_fail_first, .is_wrong = run->side < 3, .seconds = run->side == 1)

TEST(the_first_failing_case_counts_though_a_later_one_ends_sooner) {
    for (size_t lanes = 1; lanes <= MOST_LANES; lanes++) {
        struct fake_machine machine = {slow_to_fail_first, .lanes = lanes};
        assert_int_equal(judge(&machine, BY_SUITE), VERDICT_WA);
        assert_string_equal(report.failure.name, "enumerated-1");
        assert_int_equal(report.passed, 1);
    }
}

FAKE_PROGRAM(erratic_and_wrong, .is_wrong = run->side >= 7 && run->input.bytes[9] == '0',
             .seconds = 0.001 * (double)(run->runs_before * 7 % 5))

TEST(a_hunt_finds_the_same_in_whatever_order_results_come) {
    struct fake_machine one = {erratic_and_wrong, .lanes = 1};
    judge(&one, 10);
    struct report first = report;
    report = (struct report){0};
    for (size_t lanes = 2; lanes <= MOST_LANES; lanes++) {
        struct fake_machine many = {erratic_and_wrong, .lanes = lanes};
        assert_int_equal(judge(&many, 10), VERDICT_WA);
        assert_true(same_text(must_text(&report.failure.input), must_text(&first.failure.input)));
        assert_int_equal(report.passed, first.passed);
        assert_int_equal(report.shrink_runs, first.shrink_runs);
    }
    report_release(&first);
}

FAKE_PROGRAM(wrong_when_warm, .is_wrong = run->is_warm)
FAKE_PROGRAM(stuck_when_warm, .seconds = run->is_warm ? INFINITY : 0)
FAKE_PROGRAM(greedy_when_warm, .memory = run->is_warm ? (MEGABYTES + 1) * MEBIBYTE : 0)

TEST(a_warm_failure_is_no_verdict_and_soon_ends_warm_runs) {
    struct fake_machine machines[] = {interpreter(wrong_when_warm), interpreter(stuck_when_warm),
                                      interpreter(greedy_when_warm)};
    for (size_t i = 0; i < COUNT_OF(machines); i++) {
        assert_int_equal(judge(&machines[i], BY_SUITE), VERDICT_AC);
        assert_in_range(machines[i].warm_runs, 1, 6);
        assert_true(report.peak_seconds < 0.1 && report.peak_memory == 0);
    }
}

FAKE_PROGRAM(slower_when_cold, .seconds = run->side != 20 ? 0 : 0.4 + (run->is_warm ? 0 : 1))

TEST(a_warm_pass_that_takes_much_of_the_limit_is_not_believed) {
    struct fake_machine machine = interpreter(slower_when_cold);
    report_release(&report);
    report = judge_on_fake(&machine, (struct limits){1, MEGABYTES},
                           (struct plan){&maze, .suite = &suite});
    assert_int_equal(report.failure.verdict, VERDICT_TLE);
}

FAKE_PROGRAM(wrong_sooner_when_warm, .is_wrong = run->side >= 6 || (run->is_warm && run->side > 3))

TEST(an_input_that_was_shrunk_warm_must_fail_cold) {
    struct fake_machine machine = interpreter(wrong_sooner_when_warm);
    assert_int_equal(judge(&machine, 10), VERDICT_WA);
    assert_int_equal(failing_side(), 6);
    assert_true(report.failure.is_confirmed);
    assert_int_equal(report.shrinking, SHRINKING_FINISHED);
}

FAKE_PROGRAM(wrong_from_four, .is_wrong = run->side >= 4)

TEST(a_failure_in_the_suite_is_shrunk_only_on_request) {
    for (int shrinks = 0; shrinks <= 1; shrinks++) {
        struct fake_machine machine = interpreter(wrong_from_four);
        report_release(&report);
        report = judge_on_fake(&machine, (struct limits){LIMIT, MEGABYTES},
                               (struct plan){&maze, &suite, .shrinks = shrinks});
        assert_int_equal(report.failure.verdict, VERDICT_WA);
        assert_int_equal(failing_side(), shrinks ? 4 : 6);
        assert_int_equal(report.passed, 0);
        assert_true(report.failure.is_confirmed);
    }
}

static size_t runs_of_example;
FAKE_PROGRAM(wrong_once, .is_wrong = run->side == 6 && runs_of_example++ == 0)

TEST(a_failure_that_never_comes_again_is_kept_as_it_was_seen) {
    struct fake_machine machine = interpreter(wrong_once);
    assert_int_equal(judge(&machine, 10), VERDICT_WA);
    assert_true(same_text(must_text(&report.failure.input), suite.cases[0].input));
}

FAKE_PROGRAM(never_ends, .seconds = INFINITY)

TEST(a_program_that_never_ends_costs_the_limit_once_whatever_the_budget) {
    struct fake_machine machine = interpreter(never_ends);
    assert_int_equal(judge(&machine, 0.5), VERDICT_TLE);
    assert_int_equal(failing_side(), 1);
    assert_true(machine.now > LIMIT && machine.now < 1.5 * LIMIT + MEASURING_SECONDS);
}

FAKE_PROGRAM(hangs_from_nine, .seconds = run->side >= 9 ? INFINITY : 0)

TEST(shrinking_a_hang_does_not_pay_the_limit_at_each_step) {
    struct fake_machine machine = interpreter(hangs_from_nine);
    assert_int_equal(judge(&machine, 10), VERDICT_TLE);
    assert_int_equal(failing_side(), 9);
    assert_null(memchr(report.failure.input.buffer, '0', report.failure.input.length));
    assert_true(report.failure.run.seconds > LIMIT && machine.now < 4 * LIMIT);
}

FAKE_PROGRAM(slow_then_stuck, .seconds = run->side >= 6 ? INFINITY : 0.2 * (run->side >= 4))

TEST(a_slow_run_is_not_shown_as_a_hang) {
    struct fake_machine machine = interpreter(slow_then_stuck);
    assert_int_equal(judge(&machine, 10), VERDICT_TLE);
    assert_int_equal(failing_side(), 6);
    assert_int_equal(report.shrinking, SHRINKING_FINISHED);
}

static struct behaviour slower_with_each_black_room(const struct fake_run *run) {
    double seconds = 1e-3;
    for (size_t i = 0; i < run->input.length; i++) {
        seconds *= run->input.bytes[i] == '0' ? 1.2 : 1;
    }
    return (struct behaviour){.seconds = seconds};
}

TEST(time_that_rises_by_degrees_is_not_shrunk_like_a_hang) {
    struct fake_machine machine = {slower_with_each_black_room, .lanes = 2};
    assert_int_equal(judge(&machine, 10), VERDICT_TLE);
    assert_int_equal(report.shrinking, SHRINKING_FRUITLESS);
    assert_in_range(report.shrink_runs, 0, 50);
}

FAKE_PROGRAM(too_slow_at_full_size, .seconds = run->side == FULL_SIDE ? 3 * LIMIT : 0)

TEST(a_program_far_over_the_limit_is_stopped_once) {
    struct fake_machine machine = interpreter(too_slow_at_full_size);
    machine.crowding = 1;
    assert_int_equal(judge(&machine, BY_SUITE), VERDICT_TLE);
    assert_true(machine.now < 2 * LIMIT);
}

FAKE_PROGRAM(near_the_limit, .seconds = run->side == FULL_SIDE ? 0.95 * LIMIT : 0)

TEST(contention_never_makes_a_program_too_slow) {
    for (int tenths = 0; tenths <= 10; tenths++) {
        for (size_t lanes = 2; lanes <= 4; lanes++) {
            struct fake_machine machine = {near_the_limit, lanes, .crowding = tenths / 10.0,
                                           .load = tenths % 3};
            assert_int_equal(judge(&machine, BY_SUITE), VERDICT_AC);
        }
    }
}

static size_t slow_runs_left;
FAKE_PROGRAM(barely_over,
             .seconds = same_text(run->input, suite.cases[0].input) && slow_runs_left-- != 0
                            ? 1.05 * LIMIT
                            : 0)

TEST(a_case_barely_over_the_limit_gets_three_runs) {
    for (size_t runs = 1; runs <= 3; runs++) {
        struct fake_machine machine = {barely_over, .lanes = 2};
        slow_runs_left = runs;
        assert_int_equal(judge(&machine, BY_SUITE), runs < 3 ? VERDICT_AC : VERDICT_TLE);
    }
}

static struct text chosen_input;
FAKE_PROGRAM(wrong_on_one_input, .is_wrong = same_text(run->input, chosen_input))

TEST(the_usual_hunt_finds_whatever_the_suite_does_however_busy_the_machine) {
    for (size_t i = 0; i < suite.count; i += 7) {
        struct fake_machine machine = interpreter(wrong_on_one_input);
        machine.load = 100;
        chosen_input = suite.cases[i].input;
        assert_int_equal(judge(&machine, 10), VERDICT_WA);
    }
}

TEST(a_spent_budget_still_runs_the_example_and_a_full_size_case) {
    struct fake_machine machine = interpreter(wrong_on_one_input);
    chosen_input = suite.cases[0].input;
    assert_int_equal(judge(&machine, 1e-6), VERDICT_WA);
    machine = interpreter(right);
    assert_int_equal(judge(&machine, 1e-6), VERDICT_AC);
    assert_int_equal(report.coverage.largest_size, FULL_SIDE);
    assert_true(report.passed < 20);
}

TEST(a_hunt_ends_with_its_budget_and_says_what_it_covered) {
    struct fake_machine machine = interpreter(right);
    assert_int_equal(judge(&machine, 2), VERDICT_AC);
    assert_true(machine.now >= 2 && machine.now < 2.1);
    assert_int_equal(report.passed, machine.warm_runs + machine.cold_runs);
    assert_int_equal(report.coverage.shapes, count_shapes(maze.shapes));
    assert_int_equal(report.coverage.suite_cases, suite.count);
    assert_false(report.is_exhaustive);
}

enum { WINDOW = 500 };
static size_t last_seen[3];

static struct behaviour notes_sizes(const struct fake_run *run) {
    last_seen[(run->side > 5) + (run->side > 30)] = run->runs_before;
    for (size_t i = 0; i < COUNT_OF(last_seen); i++) {
        assert_true(run->runs_before - last_seen[i] < WINDOW);
    }
    return (struct behaviour){0};
}

TEST(small_middling_and_large_inputs_keep_coming) {
    struct fake_machine machine = {notes_sizes, .lanes = 1};
    assert_int_equal(judge(&machine, 1), VERDICT_AC);
    assert_true(report.passed > WINDOW);
}

FAKE_PROGRAM(wrong_and_slow, .is_wrong = run->side == 20, .seconds = run->side >= 4 ? 0.4 : 0)

FAKE_PROGRAM(dear_to_shrink, .is_wrong = run->side >= 7, .seconds = run->side > 20 ? 2 : 0)

TEST(a_small_failure_is_looked_for_before_a_large_one_is_shrunk) {
    struct fake_machine machine = interpreter(dear_to_shrink);
    assert_int_equal(judge(&machine, 1e-6), VERDICT_WA);
    assert_int_equal(failing_side(), 7);
    assert_int_equal(report.shrinking, SHRINKING_FINISHED);
}

TEST(a_busy_machine_does_not_cut_shrinking_short) {
    struct fake_machine machine = {wrong_sooner_when_warm, .lanes = 1, .start_seconds = 0.05,
                                   .load = 8};
    assert_int_equal(judge(&machine, 1), VERDICT_WA);
    assert_int_equal(report.shrinking, SHRINKING_FINISHED);
}

TEST(shrinking_that_is_cut_short_says_so) {
    struct fake_machine machine = {wrong_and_slow, .lanes = 1};
    assert_int_equal(judge(&machine, 10), VERDICT_WA);
    assert_int_equal(report.shrinking, SHRINKING_CUT_SHORT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_and_the_full_size_cases_run_cold_and_the_rest_warm),
        cmocka_unit_test(the_first_failing_case_counts_though_a_later_one_ends_sooner),
        cmocka_unit_test(a_hunt_finds_the_same_in_whatever_order_results_come),
        cmocka_unit_test(a_warm_failure_is_no_verdict_and_soon_ends_warm_runs),
        cmocka_unit_test(a_warm_pass_that_takes_much_of_the_limit_is_not_believed),
        cmocka_unit_test(an_input_that_was_shrunk_warm_must_fail_cold),
        cmocka_unit_test(a_failure_in_the_suite_is_shrunk_only_on_request),
        cmocka_unit_test(a_failure_that_never_comes_again_is_kept_as_it_was_seen),
        cmocka_unit_test(a_program_that_never_ends_costs_the_limit_once_whatever_the_budget),
        cmocka_unit_test(shrinking_a_hang_does_not_pay_the_limit_at_each_step),
        cmocka_unit_test(a_slow_run_is_not_shown_as_a_hang),
        cmocka_unit_test(time_that_rises_by_degrees_is_not_shrunk_like_a_hang),
        cmocka_unit_test(a_program_far_over_the_limit_is_stopped_once),
        cmocka_unit_test(contention_never_makes_a_program_too_slow),
        cmocka_unit_test(a_case_barely_over_the_limit_gets_three_runs),
        cmocka_unit_test(the_usual_hunt_finds_whatever_the_suite_does_however_busy_the_machine),
        cmocka_unit_test(a_spent_budget_still_runs_the_example_and_a_full_size_case),
        cmocka_unit_test(a_hunt_ends_with_its_budget_and_says_what_it_covered),
        cmocka_unit_test(small_middling_and_large_inputs_keep_coming),
        cmocka_unit_test(a_small_failure_is_looked_for_before_a_large_one_is_shrunk),
        cmocka_unit_test(a_busy_machine_does_not_cut_shrinking_short),
        cmocka_unit_test(shrinking_that_is_cut_short_says_so),
    };
    return cmocka_run_group_tests(tests, make_suite, release_all);
}
