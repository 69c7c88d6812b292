/* The parts of the judge that start no process. */
#include "judge/enumeration.h"
#include "judge/hunting_ground.h"
#include "judge/suite.h"
#include "judge/toolchain.h"
#include "support/harness.h"
#include "text/saved_text.h"

static const struct tooling *maze(void) {
    return find_problem("maze");
}

static struct suite suite_of(const struct tooling *problem) {
    struct suite suite;
    assert_int_equal(suite_make(problem, &suite), EXIT_DONE);
    return suite;
}

static bool holds(const struct suite *suite, struct text input) {
    for (size_t i = 0; i < suite->count; i++) {
        if (same_text(suite->cases[i].input, input)) {
            return true;
        }
    }
    return false;
}

TEST(a_suite_is_legal_and_has_no_input_twice) {
    struct suite suite = suite_of(maze());
    assert_string_equal(suite.cases[0].name, "example-1");
    for (size_t i = 0; i < suite.count; i++) {
        struct suite before = {.cases = suite.cases, .count = i};
        assert_false(holds(&before, suite.cases[i].input));
        assert_int_equal(core_validate(maze()->core, suite.cases[i].input, NULL), PURI_OK);
    }
    suite_release(&suite);
}

TEST(the_smallest_part_keeps_every_shape_at_its_largest) {
    struct suite suite = suite_of(maze());
    struct suite part = suite_part(&suite, 1);
    assert_true(part.count < suite.count / 2);
    struct writer input = {0};
    for (const struct shape *shape = maze()->shapes; shape->name; shape++) {
        assert_int_equal(make_input(maze(), shape, 1, SIZE_MAX, &input, NULL), PURI_OK);
        assert_true(holds(&part, must_text(&input)));
    }
    writer_release(&input);
    suite_release(&part);
    part = suite_part(&suite, suite.count);
    assert_int_equal(part.count, suite.count);
    suite_release(&part);
    suite_release(&suite);
}

TEST(picks_rise_and_reach_the_end_of_an_enumeration) {
    for (size_t count = 1; count <= 60; count++) {
        const struct enumeration list = {.count = count};
        for (size_t picks = 1; picks <= count; picks++) {
            for (size_t pick = 1; pick < picks; pick++) {
                assert_true(enumeration_pick(&list, pick - 1, picks) <
                            enumeration_pick(&list, pick, picks));
            }
            assert_in_range(enumeration_pick(&list, picks - 1, picks),
                            count - (2 * count / picks < count ? 2 * count / picks : count),
                            count - 1);
        }
    }
}

static void draw_next(struct hunting_ground *ground, struct trial *trial) {
    enum draw draw = DRAW_AGAIN;
    while (draw == DRAW_AGAIN) {
        draw = hunting_ground_draw(ground, trial);
    }
    assert_int_equal(draw, DRAW_READY);
}

TEST(a_hunt_soon_covers_the_whole_suite) {
    struct suite suite = suite_of(maze());
    struct hunting_ground ground;
    hunting_ground_open(&ground, maze(), 1, 10000);
    struct trial trial = {0};
    size_t met = 0;
    for (size_t i = 0; i < ground.enumeration.count + suite.count; i++) {
        draw_next(&ground, &trial);
        met += holds(&suite, must_text(&trial.input));
    }
    assert_int_equal(met, suite.count);
    trial_release(&trial);
    hunting_ground_close(&ground);
    suite_release(&suite);
}

TEST(a_slow_starter_reaches_full_size_within_its_budget) {
    enum { EXPECTED_CASES = 200 };
    struct hunting_ground ground;
    hunting_ground_open(&ground, maze(), 1, EXPECTED_CASES);
    struct trial trial = {0};
    for (size_t i = 0; i < EXPECTED_CASES && trial.origin.size != 50; i++) {
        draw_next(&ground, &trial);
    }
    assert_int_equal(trial.origin.size, 50);
    trial_release(&trial);
    hunting_ground_close(&ground);
}

TEST(a_problems_own_limit_wins_and_names_a_toolchain) {
    struct tooling problem = *maze();
    problem.own_limits = (const struct own_limit[]){{"python", 600}, {0}};
    assert_true(toolchain_limits(toolchain_named("Python3"), &problem).seconds == 0.6);
    assert_true(toolchain_limits(toolchain_named("pypy"), &problem).seconds == 5);
    for (const struct tooling *const *each = PROBLEMS; *each; each++) {
        for (const struct own_limit *own = (*each)->own_limits; own && own->toolchain; own++) {
            assert_non_null(toolchain_named(own->toolchain));
        }
    }
}

TEST(only_an_interpreter_names_a_commands_toolchain) {
    assert_ptr_equal(toolchain_of_command("/opt/bin/python3.12"), toolchain_named("python"));
    assert_null(toolchain_of_command("./python_like"));
    assert_null(toolchain_of_command("./c"));
}

TEST(only_a_leading_package_line_is_blanked) {
    struct arena arena = {0};
    bool had = false;
    assert_string_equal(without_java_package(text_of("/**/\npackage a;\nx"), &had, &arena).bytes,
                        "/**/\n          \nx");
    assert_true(had);
    const char *commented = "// package a;\nclass packaged {}";
    assert_string_equal(without_java_package(text_of(commented), &had, &arena).bytes, commented);
    assert_false(had);
    arena_release(&arena);
}

TEST(utf16_is_read_either_way_round) {
    struct arena arena = {0};
    assert_string_equal(portable_source((struct text){"\xFF\xFEx\0\xE9\0\0\xAC", 8}, &arena).bytes,
                        "x\xC3\xA9\xEA\xB0\x80");
    assert_string_equal(portable_source((struct text){"\xFE\xFF\0x", 4}, &arena).bytes, "x");
    arena_release(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_suite_is_legal_and_has_no_input_twice),
        cmocka_unit_test(the_smallest_part_keeps_every_shape_at_its_largest),
        cmocka_unit_test(picks_rise_and_reach_the_end_of_an_enumeration),
        cmocka_unit_test(a_hunt_soon_covers_the_whole_suite),
        cmocka_unit_test(a_slow_starter_reaches_full_size_within_its_budget),
        cmocka_unit_test(a_problems_own_limit_wins_and_names_a_toolchain),
        cmocka_unit_test(only_an_interpreter_names_a_commands_toolchain),
        cmocka_unit_test(only_a_leading_package_line_is_blanked),
        cmocka_unit_test(utf16_is_read_either_way_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
