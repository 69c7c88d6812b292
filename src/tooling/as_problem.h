/* Loads a built-in problem from its tables and its description. */
#ifndef PURI_AS_PROBLEM_H
#define PURI_AS_PROBLEM_H

#include "judge/problem.h"
#include "tooling/tooling.h"

/* Made once and kept. NULL for NULL. */
const struct problem *kept_problem(const struct tooling *tooling);

/* A copy, to change. */
static inline struct problem problem_of(const struct tooling *tooling) {
    return *kept_problem(tooling);
}

#endif
