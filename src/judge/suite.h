/* The cases that `judge` runs and `export` ships: the examples, the enumerated inputs (all of them,
 * or an evenly spread part), then every rung, shape and seed. No input appears twice, and the suite
 * is the same on every machine. */
#ifndef PURI_SUITE_H
#define PURI_SUITE_H

#include "judge/test_case.h"
#include "os/status.h"

struct suite {
    struct test_case *cases;
    size_t count;
    struct arena arena; /* the cases' names and inputs */
};

/* Makes every case. A fault is reported here. The suite may be released either way. */
enum exit_status suite_make(const struct tooling *problem, struct suite *suite);

/* Appends a case, with a copy of its input. */
void suite_add(struct suite *suite, struct test_case added);

/* A fixed part of about `wanted` cases, more if the essential ones need it. It borrows the names
 * and inputs, and is released like any other suite. */
struct suite suite_part(const struct suite *suite, size_t wanted);

void suite_release(struct suite *suite);

#endif
