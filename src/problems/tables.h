/* The tables that a problem's files may define for each other. Only those that its tooling table
 * points to need exist. */
#ifndef PURI_TABLES_H
#define PURI_TABLES_H

#include "tooling/tooling.h"

#define PROBLEM(name)                                                                              \
    extern const struct core name##_core;                                                          \
    extern const struct tooling name##_tooling;                                                    \
    extern const struct mistakes name##_mistakes;                                                  \
    extern const struct picture_hooks name##_picture;
#include "problems/registry.def"
#undef PROBLEM

#endif
