/* The tables that a problem's files may define for each other. Only those that NAME_problem
 * points to need exist. */
#ifndef PURI_TABLES_H
#define PURI_TABLES_H

#include "base/core.h"
#include "judge/problem.h"
#include "tooling/picture_hooks.h"

#define PROBLEM(name)                                                                              \
    extern const struct core name##_core;                                                          \
    extern struct problem name##_problem;                                                          \
    extern const struct mistakes name##_mistakes;                                                  \
    extern const struct picture_hooks name##_picture;
#include "problems/registry.def"
#undef PROBLEM

#endif
