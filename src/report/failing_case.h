/* What there is to see in a case: where the outputs element, a function's arguments, a picture. */
#ifndef PURI_FAILING_CASE_H
#define PURI_FAILING_CASE_H

#include "language/program.h"
#include "report/document.h"
#include "scene/scene.h"

/* Where the expected output differs, or nowhere in particular. */
struct place place_in_expected(const struct trial *trial);

/* The same in English; Korean has words of its own for the answer and the output. */
puri_error worded_for_output(puri_error objection);

/* N_: for a program that the compiler refuses. */
NEVER_NULL const char *refusal_reason(const struct program *program);

/* A legal input as a function's arguments are written, where the problem can do that. */
struct text as_arguments(const struct problem *problem, struct text input, struct arena *arena);

/* Start from `{0}`, and release the scene whatever comes of it. */
struct drawing {
    struct scene scene;
    size_t index; /* of the case that is drawn, from 0 */
    size_t count; /* of the input's cases */
};

/* Draws the learner's own commands where they can be replayed, and otherwise the answer to the case
 * that failed, or without a failure to the one at the drawing's index. An input may be too large to
 * draw. */
puri_status draw_case(const struct problem *problem, struct text input, const struct trial *failure,
                      struct drawing *drawing, puri_error *error);

#endif
