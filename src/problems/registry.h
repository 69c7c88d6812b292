/* The problems, as the command-line tool sees them. */
#ifndef PURI_REGISTRY_H
#define PURI_REGISTRY_H

#include "tooling/tooling.h"

/* Ends with NULL. */
extern const struct tooling *const PROBLEMS[];

/* By slug or by number; NULL if there is none. */
const struct tooling *find_problem(const char *name);

#endif
