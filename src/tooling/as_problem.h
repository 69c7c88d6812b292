/* Puts a problem's typed tables behind the interface that judging uses. */
#ifndef PURI_AS_PROBLEM_H
#define PURI_AS_PROBLEM_H

#include "judge/problem.h"
#include "tooling/tooling.h"

struct problem problem_of(const struct tooling *tooling);

/* The same, made once and kept. NULL for NULL. */
const struct problem *kept_problem(const struct tooling *tooling);

#endif
