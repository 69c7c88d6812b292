/* A legal input, and where it came from. */
#ifndef PURI_TEST_CASE_H
#define PURI_TEST_CASE_H

#include "os/status.h"
#include "tooling/inputs.h"

/* The arguments with which `puri gen` makes an input. */
struct origin {
    const char *shape; /* NULL for a user's file and for a shrunk input */
    uint64_t seed;
    size_t size; /* 0 for an example or an enumerated input */
};

struct test_case {
    const char *name; /* "example-1", "enumerated-17", SHAPE-SIZE-SEED, or a user's path */
    struct origin origin;
    struct text input; /* in the contest's exact layout */
    bool is_essential; /* no part of a suite leaves it out */
};

bool is_example(const struct origin *origin);
bool is_enumerated(const struct origin *origin);

NEVER_NULL const char *origin_name(const struct origin *origin, struct arena *arena);

/* The whole `puri gen` command, or NULL if there is none. */
const char *origin_command(const struct tooling *problem, const struct origin *origin,
                           struct arena *arena);

/* Replaces what `out` holds with an example or a shape's input. A fault is reported here. */
enum exit_status origin_make(const struct tooling *problem, const struct origin *origin,
                             struct writer *out);

#endif
