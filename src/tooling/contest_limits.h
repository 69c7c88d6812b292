/* The time and memory that the contest allows each language. */
#ifndef PURI_CONTEST_LIMITS_H
#define PURI_CONTEST_LIMITS_H

#include "judge/run.h"
#include "tooling/tooling.h"

/* For a problem that states none. */
enum { USUAL_SECONDS = 2, USUAL_MEGABYTES = 256 };

/* By a toolchain's own name. C, C++ and any unknown one get the problem's limits as they stand. */
struct limits contest_limits(const struct tooling *problem, const char *toolchain);

#endif
