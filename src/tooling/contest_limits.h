/* The time and memory that the contest allows each language. */
#ifndef PURI_CONTEST_LIMITS_H
#define PURI_CONTEST_LIMITS_H

#include "judge/problem.h"
#include "language/toolchain.h"

/* For a problem that states none. */
enum { USUAL_SECONDS = 2, USUAL_MEGABYTES = 256 };

/* A NULL toolchain gets the problem's limits as they stand. */
struct limits toolchain_limits(const struct toolchain *toolchain, const struct problem *problem);

#endif
