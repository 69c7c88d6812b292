/* A problem's legal small inputs, listed so that any of them can be made at once. */
#ifndef PURI_ENUMERATION_H
#define PURI_ENUMERATION_H

#include "judge/test_case.h"

struct enumeration {
    const struct problem *problem;
    uint64_t *indices; /* what the problem's hook calls each legal input */
    size_t count;
};

struct enumeration enumeration_list(const struct problem *problem);

/* Replaces what `out` holds with the input at `position`, from 0. */
struct origin enumeration_make(const struct enumeration *enumeration, size_t position,
                               struct writer *out);

/* The position of pick number `pick` out of `picks`, which is at most `count`. Positions rise: the
 * very smallest inputs come first, and the others are spread evenly. */
size_t enumeration_pick(const struct enumeration *enumeration, size_t pick, size_t picks);

void enumeration_release(struct enumeration *enumeration);

#endif
