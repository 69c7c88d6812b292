/* The parts of the judge that start no process. */
#include "host/machine.h"
#include "host/program_jobs.h"
#include "judge/enumeration.h"
#include "judge/suite.h"
#include "support/harness.h"
#include "text/saved_text.h"

#include <stdlib.h>
#include <unistd.h>

static const struct problem *maze(void) {
    return find_problem("maze");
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
    struct problem problem = *maze();
    struct suite suite = {0};
    assert_int_equal(suite_make(&problem, &suite, NULL), PURI_OK);
    assert_string_equal(suite.cases[0].name, "example-1");
    for (size_t i = 0; i < suite.count; i++) {
        struct suite before = {.cases = suite.cases, .count = i};
        assert_false(holds(&before, suite.cases[i].input));
        assert_int_equal(core_validate(maze()->core, suite.cases[i].input, NULL), PURI_OK);
    }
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

TEST(a_problems_own_limit_wins_and_names_a_toolchain) {
    struct problem problem = *maze();
    problem.own_limits = (const struct own_limit[]){{"python", 0.6}, {0}};
    assert_true(toolchain_limits(toolchain_named("Python3"), &problem).seconds == 0.6);
    assert_true(toolchain_limits(toolchain_named("pypy"), &problem).seconds == 5);
    for (const struct problem *const *each = all_problems(); *each; each++) {
        for (const struct own_limit *own = (*each)->own_limits; own && own->toolchain; own++) {
            assert_string_equal(toolchain_named(own->toolchain)->names[0], own->toolchain);
        }
    }
}

TEST(a_small_memory_limit_still_leaves_a_heap) {
    assert_int_equal(heap_megabytes(272), 208);
    assert_int_equal(heap_megabytes(48), 24);
    assert_int_equal(heap_megabytes(2), 16);
}

TEST(only_an_interpreter_names_a_commands_toolchain) {
    assert_ptr_equal(toolchain_of_command("/opt/bin/python3.12"), toolchain_named("python"));
    assert_null(toolchain_of_command("./python_like"));
    assert_null(toolchain_of_command("./c"));
}

static const char *prepared_java(const char *source, struct program *program) {
    program_set_source(program, &TOOLCHAIN_JAVA, text_of(source), NULL);
    assert_true(TOOLCHAIN_JAVA.steps.prepare(program));
    return program->source.bytes;
}

TEST(only_a_leading_package_line_is_blanked) {
    struct program program;
    program_begin(&program, "a.java", NULL);
    const char *commented = "// package a;\nclass packaged {}";
    assert_string_equal(prepared_java(commented, &program), commented);
    assert_null(program.advice);
    assert_string_equal(prepared_java("/**/\npackage a.b;\nx", &program), "/**/\n            \nx");
    assert_non_null(program.advice);
    program_release(&program);
}

TEST(utf16_is_read_either_way_round) {
    struct arena arena = {0};
    assert_string_equal(portable_source((struct text){"\xFF\xFEx\0\xE9\0\0\xAC", 8}, &arena).bytes,
                        "x\xC3\xA9\xEA\xB0\x80");
    assert_string_equal(portable_source((struct text){"\xFE\xFF\0x", 4}, &arena).bytes, "x");
    arena_release(&arena);
}

TEST(a_newer_standard_leaves_a_variant_what_it_borrowed) {
    struct run_setup setup = {maze(), .time_factor = 1};
    setup.pool.scratch = mkdtemp((char[]){"puri-test-XXXXXX"});
    setup.tools[toolchain_number(&TOOLCHAIN_CXX)] = "/usr/bin/g++";
    setup.tools[toolchain_number(&TOOLCHAIN_CXX20)] = "/usr/bin/g++";
    struct program plain;
    struct program sanitized;
    program_begin(&plain, "a.cpp", &THIS_MACHINE);
    const char *source = must_format(&plain.arena, "int main() {}");
    program_set_source(&plain, &TOOLCHAIN_CXX, text_of(source), NULL);
    plain.folder = pool_make_folder(&setup.pool, "plain", 0);
    assert_true(program_variant(&setup, &plain, VARIANT_SANITIZED, (struct text){0}, &sanitized));

    assert_true(program_take_newer(&setup, &plain) && program_take_newer(&setup, &sanitized));
    assert_ptr_equal(plain.source.bytes, source);
    assert_string_equal(sanitized.source.bytes, "int main() {}");
    assert_non_null(strstr(sanitized.recipe->build, "gnu++20"));
    assert_non_null(strstr(sanitized.options, "-fsanitize"));
    assert_null(strstr(plain.options, "-fsanitize"));
    program_release(&sanitized);
    program_release(&plain);
    assert_int_equal(rmdir(setup.pool.scratch), 0);
    arena_release(&setup.pool.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_suite_is_legal_and_has_no_input_twice),
        cmocka_unit_test(picks_rise_and_reach_the_end_of_an_enumeration),
        cmocka_unit_test(a_problems_own_limit_wins_and_names_a_toolchain),
        cmocka_unit_test(a_small_memory_limit_still_leaves_a_heap),
        cmocka_unit_test(only_an_interpreter_names_a_commands_toolchain),
        cmocka_unit_test(only_a_leading_package_line_is_blanked),
        cmocka_unit_test(utf16_is_read_either_way_round),
        cmocka_unit_test(a_newer_standard_leaves_a_variant_what_it_borrowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
