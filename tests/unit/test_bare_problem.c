/* A problem with only what is required: no picture, mistakes, suite or shapes of its own. */
#include "grid/grid_text.h"
#include "problems/maze/maze_rules.h"
#include "problems/tables.h"
#include "support/fake_runner.h"
#include "support/harness.h"
#include "tooling/built_in.h"

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *rooms = instance;
    write_format(out, "%zu\n", rooms->rows);
    write_grid(out, rooms);
}

static const struct shape SHAPES[] = {{"random", "", .described = "random"}, {0}};

static struct problem bare = {
    .core = &maze_core,
    .title = "Bare",
    .technique = "",
    .source = "BOJ 2665",
    .limits = {.seconds = 1, .megabytes = 128},
    .bounds = {&MAZE_SIDE},
    .size = &MAZE_SIDE,
    .shapes = SHAPES,
    .print = print_input,
};

static struct behaviour wrong_from_twelve(const struct fake_run *run) {
    return (struct behaviour){.is_wrong = run->side >= 12};
}

TEST(a_wrong_program_is_found_and_its_input_shrunk) {
    complete_built_in(&bare);
    const struct problem *problem = &bare;
    assert_null(problem->picture);
    struct suite suite = {0};
    assert_int_equal(suite_make(problem, &suite, NULL), PURI_OK);
    struct report report =
        judge_on_fake(&(struct fake_machine){wrong_from_twelve, .lanes = 2}, problem->limits,
                      (struct plan){problem, &suite, .hunt_seconds = 10, .hunt_seed = 1});
    assert_int_equal(report.failure.verdict, VERDICT_WA);
    assert_int_equal(report.shrinking, SHRINKING_FINISHED);
    assert_memory_equal(report.failure.input.buffer, "12\n", 3);
    report_release(&report);
    suite_release(&suite);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_program_is_found_and_its_input_shrunk)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
