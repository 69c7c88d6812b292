/* How cost grows, on a fake runner and clock. An input opens with its side or its count. */
#include "support/fake_runner.h"
#include "support/harness.h"

#include <math.h>
#include <stdio.h>

enum { MEGABYTES = 128 };

static const double LIMIT = 1;

static struct growth measure_problem(const struct problem *problem, struct fake_machine *machine,
                                     double limit) {
    struct suite suite = {0};
    assert_int_equal(suite_make(problem, &suite, NULL), PURI_OK);
    struct report report = judge_on_fake(machine, (struct limits){limit, MEGABYTES},
                                         (struct plan){problem, .suite = &suite});
    struct growth growth = report.growth;
    report_release(&report);
    suite_release(&suite);
    return growth;
}

static struct growth measure_on(const char *slug, struct fake_machine *machine, double limit) {
    struct problem problem = *find_problem(slug);
    return measure_problem(&problem, machine, limit);
}

static struct growth measure(const char *slug,
                             struct behaviour (*program)(const struct fake_run *)) {
    return measure_on(slug, &(struct fake_machine){program, .lanes = 2, .start_seconds = 0.002},
                      LIMIT);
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
                struct growth growth = measure_on(KINDS[i].slug, &machine, LIMIT);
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
    assert_int_equal(measure("maze", stuck_on_the_example).trend, TREND_UNMEASURED);
    assert_int_equal(measure("maze", steady_then_stuck).trend, TREND_UNCLEAR);
}

PROGRAM(quick_enough_but_stuck_on_the_example,
        .seconds = run->side == 6 ? INFINITY : 0.3 * pow((double)run->side / 50, 2))

TEST(a_hang_lends_no_figure_to_a_program_that_is_quick_enough) {
    struct growth growth = measure("maze", quick_enough_but_stuck_on_the_example);
    assert_int_equal(growth.samples[growth.count - 1].size, 50);
    assert_int_equal(growth.trend, TREND_UNMEASURED);
}

PROGRAM(quadratic, .seconds = 40 * pow((double)run->side / 50, 4))

TEST(a_slow_start_does_not_hide_that_size_is_the_cause) {
    for (int tenths = 5; tenths <= 10; tenths++) {
        struct fake_machine machine = {quadratic, 2, .start_seconds = tenths / 10.0};
        struct growth growth = measure_on("maze", &machine, 5);
        assert_true(growth.count >= 2);
        assert_true(growth.trend == TREND_UNMEASURED || growth.trend == TREND_UNCLEAR);
    }
}

static void make_nothing(const struct maker *maker, void *instance) {
    (void)maker;
    (void)instance;
}

enum { WHITE, BLACK };

/* A maze of one colour, which is the variant. */
static puri_status generate_plain(const void *self, const struct shape *shape, uint64_t seed,
                                  size_t size, struct writer *out, puri_error *error) {
    (void)self;
    (void)seed;
    (void)error;
    char side[32];
    snprintf(side, sizeof side, "%zu\n", size);
    out->length = 0;
    write_string(out, side);
    for (size_t i = 0; i < size * size; i++) {
        write_string(out, shape->variant == WHITE || i == 0 || i + 1 == size * size ? "1" : "0");
        write_string(out, (i + 1) % size == 0 ? "\n" : "");
    }
    return PURI_OK;
}

PROGRAM(slow_on_black,
        .seconds = run->input.bytes[run->input.length - 3] == '0' ? quadratic(run).seconds : 0)

/* `maximum` is black, and fails first. */
static struct growth measure_beside(struct shape other) {
    const struct shape shapes[] = {{"maximum", "", make_nothing, BLACK, .smallest = 50},
                                   {"random", "", make_nothing, .variant = WHITE},
                                   other,
                                   {0}};
    struct problem problem = *find_problem("maze");
    problem.shapes = shapes;
    problem.suite = (const struct suite_size[]){{50, 1}, {0}};
    problem.generate = generate_plain;
    return measure_problem(&problem, &(struct fake_machine){slow_on_black, .lanes = 1}, LIMIT);
}

TEST(a_shape_of_one_size_is_measured_by_one_that_behaves_like_it) {
    const struct shape others[] = {{"same-maker", "", make_nothing, .variant = BLACK},
                                   {"as-dear", "", .variant = BLACK}};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        struct growth growth = measure_beside(others[i]);
        assert_string_equal(growth.shape, others[i].name);
        assert_int_equal(growth.trend, TREND_POWER);
        assert_near(growth.times_over, 40, 0.3);
    }
    assert_int_equal(measure_beside((struct shape){0}).trend, TREND_UNMEASURED);
}

PROGRAM(keeps_every_pair, .memory = MEBIBYTE + 100 * (size_t)pow((double)run->side, 4))

TEST(memory_is_measured_in_the_same_way) {
    struct growth growth = measure("maze", keeps_every_pair);
    assert_true(growth.is_of_memory);
    assert_near(growth.exponent, 2, 0.05);
    assert_near(growth.times_over, 100 * pow(50, 4) / MEBIBYTE / MEGABYTES, 0.1);
}

PROGRAM(slow_and_wrong_between_sizes, .seconds = 1e-3 * (double)(run->side * run->side),
        .is_wrong = run->side > 10 && run->side < 20)

TEST(a_wrong_answer_on_the_way_is_noted) {
    struct growth growth = measure("maze", slow_and_wrong_between_sizes);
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
        never_ends, stuck_from_twenty, doubles_with_the_side, slow_and_wrong_between_sizes};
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
        cmocka_unit_test(a_hang_lends_no_figure_to_a_program_that_is_quick_enough),
        cmocka_unit_test(a_slow_start_does_not_hide_that_size_is_the_cause),
        cmocka_unit_test(a_shape_of_one_size_is_measured_by_one_that_behaves_like_it),
        cmocka_unit_test(memory_is_measured_in_the_same_way),
        cmocka_unit_test(a_wrong_answer_on_the_way_is_noted),
        cmocka_unit_test(it_takes_a_few_seconds_and_only_after_an_overrun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
