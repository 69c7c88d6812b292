/* The time and memory that the contest allows each language. */
#ifndef PURI_CONTEST_LIMITS_H
#define PURI_CONTEST_LIMITS_H

#include "judge/problem.h"
#include "judge/run.h"

/* For a problem that states none. */
enum { USUAL_SECONDS = 2, USUAL_MEGABYTES = 256 };

/* By a toolchain's own name. C, C++ and any unknown one get the problem's limits as they stand. */
struct limits contest_limits(const struct problem *problem, const char *toolchain);

#endif
