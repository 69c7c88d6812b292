#include "support/harness.h"

#include "base/sizes.h"
#include "text/language.h"

#include <stdio.h>
#include <stdlib.h>

/* The input being visited. It stays set only when a failed assertion jumps out of the visit. */
static struct writer visited;

static void visit_input(const struct problem *problem, struct text input, instance_visitor *visit) {
    struct arena arena = {0};
    void *instance = NULL;
    write_bytes(&visited, input.bytes, input.length);
    assert_int_equal(core_read(problem->core, input, REACH_CONTEST, &arena, &instance, NULL),
                     PURI_OK);
    visit(instance, &arena);
    visited.length = 0;
    arena_release(&arena);
}

int report_last_input(void **state) {
    (void)state;
    if (visited.length != 0) {
        fprintf(stderr, "Failed on:\n%.*s\n", (int)smaller(visited.length, 4000), visited.buffer);
    }
    writer_release(&visited);
    return 0;
}

void for_each_input_of_size(const char *slug, size_t size, unsigned seeds,
                            instance_visitor *visit) {
    const struct problem *problem = find_problem(slug);
    struct writer input = {0};
    for (const struct shape *shape = problem->shapes; shape->name; shape++) {
        for (unsigned seed = 1; seed <= seeds && shape_takes(problem->size, shape, size); seed++) {
            puri_error error;
            if (problem->generate(problem->self, shape, seed, size, &input, &error) != PURI_OK) {
                fail_msg("puri gen %s --shape %s --size %zu --seed %u: %s", slug, shape->name, size,
                         seed, error_wording(&error).text);
            }
            visit_input(problem, writer_text(&input), visit);
        }
    }
    writer_release(&input);
}

void for_each_input(const char *slug, size_t largest_size, unsigned seeds,
                    instance_visitor *visit) {
    const struct problem *problem = find_problem(slug);
    for (unsigned number = 1; problem->shown_example(problem->self, number).bytes; number++) {
        visit_input(problem, problem->shown_example(problem->self, number), visit);
    }
    struct writer input = {0};
    enum candidate candidate = CANDIDATE_SKIPPED;
    for (uint64_t index = 0; candidate != CANDIDATE_NONE_LEFT; index++) {
        candidate = problem->enumerate(problem->self, index, &input);
        if (candidate == CANDIDATE_READY) {
            visit_input(problem, writer_text(&input), visit);
        }
    }
    writer_release(&input);
    for (size_t size = (size_t)problem->size->min; size < largest_size;) {
        for_each_input_of_size(slug, size, seeds, visit);
        size += size < 20 ? 1 : size / 5;
    }
    for_each_input_of_size(slug, largest_size, seeds, visit);
}

void assert_solves(const char *slug, const char *input, const char *answer) {
    char *output = NULL;
    puri_error error;
    if (puri_solve(slug, input, strlen(input), &output, &error) != PURI_OK) {
        fail_msg("%s refused %.200s: %s", slug, input, error_wording(&error).text);
    }
    assert_string_equal(output, answer);
    free(output);
}

void assert_error_text(const puri_error *error, const char *message) {
    assert_string_equal(error_wording(error).text, message);
}

void assert_refused(const char *slug, const char *input, const char *message) {
    char *output = NULL;
    puri_error error;
    assert_int_not_equal(puri_solve(slug, input, strlen(input), &output, &error), PURI_OK);
    assert_null(output);
    assert_error_text(&error, message);
    assert_int_equal(puri_validate(slug, input, strlen(input), NULL), PURI_INVALID_INPUT);
}

void assert_only_invalid(const char *slug, const char *input, const char *message) {
    char *output = NULL;
    puri_error error;
    assert_int_equal(puri_solve(slug, input, strlen(input), &output, NULL), PURI_OK);
    free(output);
    assert_int_equal(puri_validate(slug, input, strlen(input), &error), PURI_INVALID_INPUT);
    assert_error_text(&error, message);
}

void assert_route_joins(const puri_grid *grid, const puri_route *route, puri_cell from,
                        puri_cell to) {
    assert_true(route->length >= 1);
    assert_true(same_cell(route->cells[0], from));
    assert_true(same_cell(route->cells[route->length - 1], to));
    for (size_t i = 1; i < route->length; i++) {
        puri_cell before = route->cells[i - 1];
        puri_cell cell = route->cells[i];
        assert_true(cell.row < grid->rows && cell.column < grid->columns);
        assert_int_equal(
            abs((int)cell.row - (int)before.row) + abs((int)cell.column - (int)before.column), 1);
    }
}
