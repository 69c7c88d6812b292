/* How a failing case is set out, in the current language. */
#ifndef PURI_FAILING_CASE_H
#define PURI_FAILING_CASE_H

#include "judge/problem.h"
#include "judge/trial.h"
#include "scene/scene.h"

NEVER_NULL const char *input_label(bool is_function);
NEVER_NULL const char *expected_label(const struct problem *problem);
NEVER_NULL const char *actual_label(bool is_function);

/* Only its line and column count: where the expected output differs, or 0 if nowhere in particular.
 */
puri_error place_in_expected(const struct problem *problem, const struct trial *trial);

/* The learner's own commands where they can be replayed, and otherwise the answer to the case that
 * failed. Returns that case's number, from 0. `problem` is one of the 19. */
size_t draw_failure(const struct problem *problem, const void *instance, const struct trial *trial,
                    struct scene *scene);

#endif
