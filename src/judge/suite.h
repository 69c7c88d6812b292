/* The cases that `judge` runs and `export` ships: the examples, small changes to those if the
 * description has guesses, the enumerated inputs (all of them, or an evenly spread part), then
 * every size, shape and seed. No input appears twice, and the suite is the same on every machine.
 */
#ifndef PURI_SUITE_H
#define PURI_SUITE_H

#include "judge/enumeration.h"

struct suite {
    struct test_case *cases;
    size_t count;
    struct enumeration enumeration; /* all of it; empty in a suite of the user's files */
    struct arena arena;             /* the cases' names and inputs */
};

/* Adds every case, to `{0}` or to the user's own. Anything but PURI_OK is a generator's fault. The
 * suite, which keeps the problem, may be released either way. */
puri_status suite_make(const struct problem *problem, struct suite *suite, puri_error *error);

/* Appends a case, with a copy of its input. */
void suite_add(struct suite *suite, struct test_case added);

void suite_release(struct suite *suite);

#endif
