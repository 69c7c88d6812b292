#include "report/failing_case.h"

#include "base/compare.h"
#include "memory/must.h"
#include "problems/registry.h"
#include "text/language.h"
#include "tooling/tooling.h"

const char *input_label(bool is_function) {
    return is_function ? tr("Arguments:") : tr("Input:");
}

const char *expected_label(const struct problem *problem) {
    return has_many_answers(problem) ? tr("One right output:") : tr("Expected:");
}

const char *actual_label(bool is_function) {
    return is_function ? tr("Returned:") : tr("Actual output:");
}

/* The comparison the other way round finds the same difference in the expected output. */
static puri_error first_difference(const struct trial *trial) {
    puri_error error = {0};
    if (trial->verdict == VERDICT_WA) {
        compare_words(must_text(&trial->output), must_text(&trial->expected), &error);
    }
    return trial->verdict == VERDICT_PE ? trial->objection : error;
}

puri_error place_in_expected(const struct problem *problem, const struct trial *trial) {
    return has_many_answers(problem) ? (puri_error){0} : first_difference(trial);
}

/* Where an input holds many cases, each has one line of the answer. */
size_t draw_failure(const struct problem *problem, const void *instance, const struct trial *trial,
                    struct scene *scene) {
    if (problem->picture->replay && trial->verdict == VERDICT_WA) {
        struct reader output = reader_open(must_text(&trial->output), REACH_SOLVING, &scene->arena);
        problem->picture->replay(instance, &output, scene, NULL);
        return 0;
    }
    const size_t count = picture_count(problem->picture, instance);
    const size_t line = first_difference(trial).line;
    const size_t picture = line >= 1 && line <= count ? line - 1 : 0;
    problem->picture->draw(instance, picture, scene);
    return picture;
}
