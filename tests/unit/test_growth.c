/* How cost grows, on a fake runner and clock. An input opens with its side or its count. */
#include "support/fake_runner.h"
#include "support/harness.h"
#include "tooling/as_problem.h"

#include <math.h>

enum { MEGABYTES = 128 };

static const double LIMIT = 1;

static struct growth measure_on(const char *slug, struct fake_machine *machine) {
    struct problem problem = problem_of(find_problem(slug));
    struct suite suite = {0};
    assert_int_equal(suite_make(&problem, &suite, NULL), PURI_OK);
    struct report report =
        judge_on_fake(machine, (struct plan){&problem, &suite, .limits = {LIMIT, MEGABYTES}});
    struct growth growth = report.growth;
    report_release(&report);
    suite_release(&suite);
    return growth;
}

static struct growth measure(const char *slug,
                             struct behaviour (*program)(const struct fake_run *)) {
    return measure_on(slug, &(struct fake_machine){program, .lanes = 2, .start_seconds = 0.002});
}

static void assert_near(double value, double wanted, double share) {
    assert_in_range(1000 * value, 1000 * (1 - share) * wanted, 1000 * (1 + share) * wanted);
}

static double power;
static double seconds_at_full_size;
static double full_size;

static struct behaviour polynomial(const struct fake_run *run) {
    return (struct behaviour){.seconds =
                                  seconds_at_full_size * pow((double)run->side / full_size, power)};
}

TEST(the_figures_are_the_programs_own_whatever_it_costs_to_start) {
    static const struct {
        const char *slug;
        double full_size;
        int dimension;
    } KINDS[] = {{"maze", 50, 2}, {"colorblind", 100, 2}, {"median", 100000, 1}};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        for (int exponent = 1; exponent <= 3; exponent++) {
            for (int is_heavy = 0; is_heavy <= 1; is_heavy++) {
                full_size = KINDS[i].full_size;
                power = exponent * KINDS[i].dimension;
                seconds_at_full_size = is_heavy ? 20 : 3;
                struct fake_machine machine = {polynomial, 2, true,
                                               .start_seconds = is_heavy ? 0.002 : 0.08};
                struct growth growth = measure_on(KINDS[i].slug, &machine);
                assert_int_equal(growth.trend, TREND_POWER);
                assert_near(growth.exponent, exponent, 0.1);
                assert_near(growth.times_over, seconds_at_full_size / LIMIT, 0.3);
            }
        }
    }
}

#define PROGRAM(name, ...)                                                                         \
    static struct behaviour name(const struct fake_run *run __attribute__((unused))) {             \
        return (struct behaviour){__VA_ARGS__};                                                    \
    }

PROGRAM(doubles_with_the_side, .seconds = 1e-6 * exp2((double)run->side))
PROGRAM(doubles_with_each_cell, .seconds = 1e-13 * exp2((double)(run->side * run->side)))
PROGRAM(never_ends, .seconds = INFINITY)
PROGRAM(stuck_from_twenty, .seconds = run->side >= 20 ? INFINITY : 0)
PROGRAM(stuck_at_twenty, .seconds = run->side == 20 ? INFINITY : 0)
PROGRAM(stuck_on_the_example, .seconds = run->side == 6 ? INFINITY : 0)
PROGRAM(steady_then_stuck,
        .seconds = run->side >= 20 ? INFINITY : 1e-4 * (double)(run->side * run->side))

TEST(what_is_no_power_gets_no_figure) {
    assert_int_equal(measure("maze", doubles_with_the_side).trend, TREND_EXPLOSIVE);
    assert_int_equal(measure("maze", doubles_with_each_cell).trend, TREND_EXPLOSIVE);
    assert_int_equal(measure("maze", never_ends).trend, TREND_ALWAYS);
    assert_int_equal(measure("maze", stuck_from_twenty).trend, TREND_SUDDEN);
    assert_int_equal(measure("maze", stuck_at_twenty).trend, TREND_UNRELATED);
    assert_int_equal(measure("maze", stuck_on_the_example).trend, TREND_UNRELATED);
    assert_int_equal(measure("maze", steady_then_stuck).trend, TREND_UNCLEAR);
}

PROGRAM(keeps_every_pair, .memory = MEBIBYTE + 100 * (size_t)pow((double)run->side, 4))

TEST(memory_is_measured_in_the_same_way) {
    struct growth growth = measure("maze", keeps_every_pair);
    assert_true(growth.is_of_memory);
    assert_near(growth.exponent, 2, 0.05);
    assert_near(growth.times_over, 100 * pow(50, 4) / MEBIBYTE / MEGABYTES, 0.1);
}

PROGRAM(slow_and_wrong_between_rungs, .seconds = 1e-3 * (double)(run->side * run->side),
        .is_wrong = run->side > 10 && run->side < 20)

TEST(a_wrong_answer_on_the_way_is_noted) {
    struct growth growth = measure("maze", slow_and_wrong_between_rungs);
    size_t wrong = 0;
    for (const struct sample *each = growth.samples; each < growth.samples + growth.count; each++) {
        assert_int_equal(each->verdict == VERDICT_WA, each->size > 10 && each->size < 20);
        wrong += each->verdict == VERDICT_WA;
    }
    assert_true(wrong != 0);
}

PROGRAM(wrong, .is_wrong = true)

TEST(it_takes_a_few_seconds_and_only_after_an_overrun) {
    struct behaviour (*const programs[])(const struct fake_run *) = {
        never_ends, stuck_from_twenty, doubles_with_the_side, slow_and_wrong_between_rungs};
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        struct growth growth = measure("maze", programs[i]);
        double seconds = 0;
        for (size_t j = 0; j < growth.count; j++) {
            seconds += growth.samples[j].cost < LIMIT ? growth.samples[j].cost : 0;
        }
        assert_true(seconds > 0 && seconds < 3.5);
    }
    assert_int_equal(measure("maze", wrong).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_figures_are_the_programs_own_whatever_it_costs_to_start),
        cmocka_unit_test(what_is_no_power_gets_no_figure),
        cmocka_unit_test(memory_is_measured_in_the_same_way),
        cmocka_unit_test(a_wrong_answer_on_the_way_is_noted),
        cmocka_unit_test(it_takes_a_few_seconds_and_only_after_an_overrun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
