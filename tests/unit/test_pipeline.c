/* A user's own problem in the judging core, on a fake runner and clock: maze, with programs in
 * place of its solver. */
#include "judge/pipeline.h"
#include "support/fake_runner.h"
#include "support/harness.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>

static struct report report;
static struct behaviour (*behaviour_of[ACTOR_COUNT])(const struct fake_run *run);
static double seconds_taken;

static struct behaviour any_actor(const struct fake_run *run) {
    return behaviour_of[run->actor](run);
}

FAKE_PROGRAM(as_testlib, .exit_status = run->is_output_wrong)

static enum verdict hunt(void) {
    const struct problem maze = *find_problem("maze");
    struct problem own = maze;
    own.solve = NULL;
    own.example = NULL;
    own.mistakes = NULL;
    own.has_testlib_checker = behaviour_of[ACTOR_CHECKER] == as_testlib;
    for (enum actor actor = ACTOR_GENERATOR; actor < ACTOR_COUNT; actor++) {
        own.helpers[actor].path = behaviour_of[actor] ? "helper" : NULL;
    }
    struct suite suite = {0};
    assert_int_equal(suite_make(&own, &suite, NULL), PURI_OK);
    struct fake_machine machine = {any_actor, .lanes = 2, .can_run_warm = true, .problem = &maze};
    report_release(&report);
    report = judge_on_fake(&machine, (struct limits){2, 256},
                           (struct plan){&own, &suite, .hunt_seconds = 10, .hunt_seed = 1});
    seconds_taken = machine.now;
    suite_release(&suite);
    memset(behaviour_of, 0, sizeof behaviour_of);
    return report.verdict;
}

static void assert_undecided(enum doubt doubt, enum actor culprit) {
    assert_int_equal(hunt(), VERDICT_UNDECIDED);
    assert_int_equal(report.failure.doubt, doubt);
    assert_int_equal(report.failure.culprit, culprit);
}

static size_t failing_side(void) {
    return strtoul(report.failure.input.buffer, NULL, 10);
}

FAKE_PROGRAM(right, .seconds = 0.01)
FAKE_PROGRAM(wrong_from_four, .is_wrong = run->side >= 4)
FAKE_PROGRAM(crashes_at_full_size, .exit_status = run->side == 50)
FAKE_PROGRAM(brute_force, .seconds = ldexp(1e-3, (int)run->side))
FAKE_PROGRAM(wrong_from_seven, .is_wrong = run->side >= 7)
FAKE_PROGRAM(slow_but_refuses_full_size, .exit_status = run->side == 50,
             .seconds = run->side == 50 ? 0 : ldexp(1e-3, (int)run->side))
FAKE_PROGRAM(refuses_even_sides, .exit_status = run->side % 2 == 0)
FAKE_PROGRAM(refuses_all, .exit_status = 1)
FAKE_PROGRAM(wrong_when_warm, .is_wrong = run->is_warm)
FAKE_PROGRAM(accepts_below_seven, .exit_status = run->side < 7 || !run->is_output_wrong
                                                     ? STATUS_ACCEPTS
                                                     : STATUS_REJECTS)

TEST(a_brute_force_is_asked_only_what_it_can_manage) {
    behaviour_of[ACTOR_PROGRAM] = right;
    behaviour_of[ACTOR_REFERENCE] = brute_force;
    assert_int_equal(hunt(), VERDICT_AC);
    assert_int_equal(report.coverage.largest_size, 50);
    assert_true(report.coverage.unanswered > 0 && seconds_taken < 13);

    behaviour_of[ACTOR_PROGRAM] = wrong_from_seven;
    behaviour_of[ACTOR_REFERENCE] = brute_force;
    assert_int_equal(hunt(), VERDICT_WA);
}

FAKE_PROGRAM(steep_brute_force, .seconds = run->side >= 3 ? 100 : 0.04 * (run->side == 2))
FAKE_PROGRAM(hangs_from_three, .seconds = run->side >= 3 ? INFINITY : 0)

TEST(a_brute_force_slows_down_before_it_is_stuck) {
    behaviour_of[ACTOR_PROGRAM] = right;
    behaviour_of[ACTOR_REFERENCE] = steep_brute_force;
    assert_int_equal(hunt(), VERDICT_AC);
    behaviour_of[ACTOR_PROGRAM] = crashes_at_full_size;
    behaviour_of[ACTOR_REFERENCE] = steep_brute_force;
    assert_int_equal(hunt(), VERDICT_RE);
    behaviour_of[ACTOR_PROGRAM] = wrong_from_four;
    behaviour_of[ACTOR_REFERENCE] = hangs_from_three;
    assert_undecided(DOUBT_UNFINISHED, ACTOR_REFERENCE);
}

TEST(a_slow_reference_still_refuses_what_a_program_crashes_on) {
    behaviour_of[ACTOR_PROGRAM] = crashes_at_full_size;
    behaviour_of[ACTOR_REFERENCE] = slow_but_refuses_full_size;
    assert_int_equal(hunt(), VERDICT_AC);
    assert_true(report.set_aside[DOUBT_ILLEGAL] > 0 && report.coverage.unanswered > 0);
}

TEST(beyond_the_reference_a_crash_still_counts) {
    behaviour_of[ACTOR_PROGRAM] = crashes_at_full_size;
    behaviour_of[ACTOR_REFERENCE] = brute_force;
    assert_int_equal(hunt(), VERDICT_RE);
    assert_false(report.failure.has_expected);
}

TEST(with_no_reference_no_output_is_wrong_or_right) {
    behaviour_of[ACTOR_PROGRAM] = wrong_from_four;
    assert_undecided(DOUBT_NO_ANSWERS, ACTOR_PROGRAM);
    assert_int_equal(report.coverage.unanswered, report.passed);
}

TEST(a_refused_input_is_never_a_counterexample) {
    const enum actor actors[] = {ACTOR_VALIDATOR, ACTOR_REFERENCE};
    for (size_t i = 0; i < COUNT_OF(actors); i++) {
        behaviour_of[ACTOR_PROGRAM] = wrong_from_four;
        behaviour_of[ACTOR_REFERENCE] = right;
        behaviour_of[actors[i]] = refuses_even_sides;
        assert_int_equal(hunt(), VERDICT_WA);
        assert_int_equal(failing_side(), 5);
        assert_true(report.set_aside[DOUBT_ILLEGAL] > 0);
    }
}

TEST(a_reference_that_refuses_everything_ends_the_hunt) {
    behaviour_of[ACTOR_PROGRAM] = right;
    behaviour_of[ACTOR_REFERENCE] = refuses_all;
    assert_undecided(DOUBT_ILLEGAL, ACTOR_REFERENCE);
    assert_true(seconds_taken < 1);
}

FAKE_PROGRAM(never_ends, .seconds = INFINITY)
FAKE_PROGRAM(crashes_when_cold, .exit_status = !run->is_warm)

TEST(a_reference_that_answers_nothing_gives_no_verdict) {
    behaviour_of[ACTOR_PROGRAM] = right;
    behaviour_of[ACTOR_REFERENCE] = never_ends;
    assert_undecided(DOUBT_UNFINISHED, ACTOR_REFERENCE);
}

TEST(with_no_example_the_first_case_still_runs_cold) {
    behaviour_of[ACTOR_PROGRAM] = crashes_when_cold;
    assert_int_equal(hunt(), VERDICT_RE);
    assert_int_equal(report.passed, 0);
}

TEST(a_warm_answer_accuses_nobody) {
    behaviour_of[ACTOR_PROGRAM] = right;
    behaviour_of[ACTOR_REFERENCE] = wrong_when_warm;
    assert_int_equal(hunt(), VERDICT_AC);
}

TEST(a_checker_rules_on_outputs_that_differ) {
    behaviour_of[ACTOR_PROGRAM] = wrong_from_four;
    behaviour_of[ACTOR_REFERENCE] = right;
    behaviour_of[ACTOR_CHECKER] = accepts_below_seven;
    assert_int_equal(hunt(), VERDICT_WA);
    assert_int_equal(failing_side(), 7);
}

TEST(a_checker_that_breaks_gives_no_verdict) {
    behaviour_of[ACTOR_PROGRAM] = wrong_from_four;
    behaviour_of[ACTOR_REFERENCE] = right;
    behaviour_of[ACTOR_CHECKER] = refuses_all;
    assert_undecided(DOUBT_CRASHED, ACTOR_CHECKER);
}

FAKE_PROGRAM(accepts_all, .exit_status = STATUS_ACCEPTS)
FAKE_PROGRAM(rejects_all, .exit_status = STATUS_REJECTS)

TEST(a_checker_that_rules_one_way_gives_no_verdict) {
    behaviour_of[ACTOR_PROGRAM] = behaviour_of[ACTOR_REFERENCE] = right;
    behaviour_of[ACTOR_CHECKER] = accepts_all;
    assert_undecided(DOUBT_LENIENT, ACTOR_CHECKER);
    behaviour_of[ACTOR_PROGRAM] = behaviour_of[ACTOR_REFERENCE] = right;
    behaviour_of[ACTOR_CHECKER] = rejects_all;
    assert_undecided(DOUBT_ANSWER_REJECTED, ACTOR_CHECKER);
}

FAKE_PROGRAM(crashes_on_even_sides, .signal = run->side % 2 == 0 ? SIGSEGV : 0)
FAKE_PROGRAM(hangs_on_even_sides, .seconds = run->side % 2 == 0 ? INFINITY : 0)
FAKE_PROGRAM(crashes_once, .signal = run->runs_before / 2 == 100 ? SIGSEGV : 0)

TEST(a_reference_that_breaks_hides_no_failure_and_grants_no_pass) {
    behaviour_of[ACTOR_PROGRAM] = wrong_from_four;
    behaviour_of[ACTOR_REFERENCE] = crashes_on_even_sides;
    assert_int_equal(hunt(), VERDICT_WA);
    assert_true(failing_side() == 5 && report.broken > 0);
    behaviour_of[ACTOR_PROGRAM] = wrong_from_four;
    behaviour_of[ACTOR_REFERENCE] = hangs_on_even_sides;
    assert_int_equal(hunt(), VERDICT_WA);
    assert_int_equal(failing_side(), 5);
    assert_int_not_equal(report.broken, 0);
    assert_in_range(seconds_taken, 0, 4);

    behaviour_of[ACTOR_PROGRAM] = right;
    behaviour_of[ACTOR_REFERENCE] = crashes_on_even_sides;
    assert_undecided(DOUBT_CRASHED, ACTOR_REFERENCE);
    assert_int_equal(failing_side(), 2);
    behaviour_of[ACTOR_PROGRAM] = behaviour_of[ACTOR_REFERENCE] = hangs_on_even_sides;
    assert_undecided(DOUBT_UNFINISHED, ACTOR_REFERENCE);
    assert_int_equal(failing_side(), 2);

    behaviour_of[ACTOR_PROGRAM] = right;
    behaviour_of[ACTOR_REFERENCE] = crashes_once;
    assert_int_equal(hunt(), VERDICT_AC);
}

FAKE_PROGRAM(wrong_half_the_time, .is_wrong = (run->runs_before * 2654435761U >> 13) % 2 == 0)

TEST(a_reference_that_disagrees_with_itself_accuses_nobody) {
    behaviour_of[ACTOR_PROGRAM] = right;
    behaviour_of[ACTOR_REFERENCE] = wrong_half_the_time;
    assert_undecided(DOUBT_UNSTEADY, ACTOR_REFERENCE);
}

static enum verdict compared(struct comparison rule, const char *expected, const char *output) {
    puri_error objection;
    return verdict_on_output(&(struct problem){0}, &rule, text_of(""), text_of(expected),
                             text_of(output), &objection);
}

TEST(numbers_are_compared_within_a_tolerance) {
    const struct comparison rule = {.absolute_tolerance = 1e-3, .relative_tolerance = 1e-3};
    assert_int_equal(compared(rule, "0.5 2000 yes\n", "0.5009 2.0019e3 yes"), VERDICT_AC);
    assert_int_equal(compared(rule, "0.5\n", "0.5011"), VERDICT_WA);
    assert_int_equal(compared(rule, "0.5\n", "nan"), VERDICT_WA);
    assert_int_equal(compared(rule, "16\n", "0x10"), VERDICT_WA);
    assert_int_equal(compared((struct comparison){0}, "0.5\n", "0.50"), VERDICT_WA);
}

TEST(an_answer_with_odd_blanks_or_letters_is_matched_in_them) {
    const struct comparison usual = {0};
    assert_int_equal(compared(usual, " *\n***\n", " * \r\n***"), VERDICT_AC);
    assert_int_equal(compared(usual, " *\n***\n", "*\n***\n"), VERDICT_PE);
    assert_int_equal(compared(usual, "1\n\n2\n", "1\n2\n"), VERDICT_PE);
    assert_int_equal(compared(usual, "예\n", "예"), VERDICT_AC);
    assert_int_equal(compared(usual, "Yes\n", "YES\n"), VERDICT_WA);
    const struct comparison free = {SPACING_FREE, .ignores_case = true};
    assert_int_equal(compared(free, "Yes 1\n", "\n YES\t1"), VERDICT_AC);
    assert_int_equal(compared(free, "[\n", "{\n"), VERDICT_WA);
}

static int release_report(void **state) {
    (void)state;
    report_release(&report);
    return 0;
}

TEST(a_testlib_checker_rejects_with_1_and_accepts_with_0) {
    behaviour_of[ACTOR_PROGRAM] = wrong_from_four;
    behaviour_of[ACTOR_REFERENCE] = right;
    behaviour_of[ACTOR_CHECKER] = as_testlib;
    assert_int_equal(hunt(), VERDICT_WA);
    assert_int_equal(failing_side(), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_testlib_checker_rejects_with_1_and_accepts_with_0),
        cmocka_unit_test(a_brute_force_is_asked_only_what_it_can_manage),
        cmocka_unit_test(a_brute_force_slows_down_before_it_is_stuck),
        cmocka_unit_test(a_slow_reference_still_refuses_what_a_program_crashes_on),
        cmocka_unit_test(beyond_the_reference_a_crash_still_counts),
        cmocka_unit_test(with_no_reference_no_output_is_wrong_or_right),
        cmocka_unit_test(a_refused_input_is_never_a_counterexample),
        cmocka_unit_test(a_reference_that_refuses_everything_ends_the_hunt),
        cmocka_unit_test(a_reference_that_answers_nothing_gives_no_verdict),
        cmocka_unit_test(with_no_example_the_first_case_still_runs_cold),
        cmocka_unit_test(a_warm_answer_accuses_nobody),
        cmocka_unit_test(a_checker_rules_on_outputs_that_differ),
        cmocka_unit_test(a_checker_that_breaks_gives_no_verdict),
        cmocka_unit_test(a_checker_that_rules_one_way_gives_no_verdict),
        cmocka_unit_test(a_reference_that_breaks_hides_no_failure_and_grants_no_pass),
        cmocka_unit_test(a_reference_that_disagrees_with_itself_accuses_nobody),
        cmocka_unit_test(numbers_are_compared_within_a_tolerance),
        cmocka_unit_test(an_answer_with_odd_blanks_or_letters_is_matched_in_them),
    };
    return cmocka_run_group_tests(tests, NULL, release_report);
}
