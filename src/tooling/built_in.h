/* Loads a built-in problem, whose table has only what is its own. */
#ifndef PURI_BUILT_IN_H
#define PURI_BUILT_IN_H

#include "judge/problem.h"

/* Adds, once and for good, all that follows from its core, its source and its description. The
 * table must have those two, a title, limits, bounds, a size, shapes and `print`. */
void complete_built_in(struct problem *problem);

#endif
