/* One simplification of an input, for tests that hold no shrinker open. */
#ifndef PURI_TEST_SIMPLER_H
#define PURI_TEST_SIMPLER_H

#include "judge/problem.h"

static inline enum candidate simpler_than(const struct problem *problem, struct text input,
                                          size_t step, struct writer *out) {
    void *shrinker = problem->open_shrinker(problem->self, input);
    const enum candidate candidate = problem->simpler(problem->self, shrinker, step, out);
    problem->close_shrinker(problem->self, shrinker);
    return candidate;
}

#endif
