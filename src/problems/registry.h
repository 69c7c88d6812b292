/* The problems, as the command-line tool sees them. */
#ifndef PURI_REGISTRY_H
#define PURI_REGISTRY_H

#include "tooling/tooling.h"

/* Ends with NULL. */
extern const struct tooling *const PROBLEMS[];

/* By slug or by number; NULL if there is none. */
const struct tooling *find_problem(const char *name);

struct picture_hooks {
    witness_hook *witness;
    draw_hook *draw;
};

/* `problem` is one of PROBLEMS. */
struct picture_hooks picture_hooks_of(const struct tooling *problem);

#endif
