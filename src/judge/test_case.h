/* A legal input, and where it came from. */
#ifndef PURI_TEST_CASE_H
#define PURI_TEST_CASE_H

#include "judge/problem.h"

/* The names under which `puri gen` reaches the examples and the enumeration, counted by the seed.
 */
extern const char EXAMPLE_SHAPE[];
extern const char ENUMERATED_SHAPE[];
/* Only a suite has these. */
extern const char VARIED_SHAPE[];

/* The arguments with which `puri gen` makes an input. */
struct origin {
    const char *shape; /* NULL for a user's file and for a shrunk input */
    uint64_t seed;
    size_t size; /* 0 for an example or an enumerated input */
};

enum { LONGEST_SMALL_INPUT = 1 << 14 };

/* Time and memory matter on all but small cases. */
enum scale { SCALE_LARGE, SCALE_SMALL, SCALE_FULL };

struct test_case {
    const char *name; /* "example-1", "enumerated-17", SHAPE-SIZE-SEED, or a user's path */
    struct origin origin;
    struct text input; /* in the contest's exact layout */
    enum scale scale;
    struct text answer;                  /* the user's; NULL bytes if there is none */
    uint64_t shapes;                     /* a bit for each shape that makes it */
    const struct comparison *comparison; /* its group's, in place of the problem's; optional */
};

/* The suite's cases that a user gave: an example, or a file. */
bool is_users_own(const char *name, const struct origin *origin);
bool is_example(const struct origin *origin);
bool is_varied(const struct origin *origin); /* an example with a small change */
bool is_enumerated(const struct origin *origin);
bool is_smallest(const struct origin *origin); /* among the first few of those */

/* Whether the input was only proposed, by a draft that nobody has checked. */
bool is_drafted(const struct problem *problem, const struct origin *origin);

enum scale scale_of(const struct problem *problem, const struct origin *origin, struct text input);

bool has_only_small_numbers(struct text input, size_t most_digits);

/* Short, and with no number past 9. Only a search without end runs out of time or room on it. */
bool is_slight(struct text input);
uint64_t shape_bit(const struct problem *problem, const struct origin *origin);

NEVER_NULL const char *origin_name(const struct origin *origin, struct arena *arena);

/* The whole `puri gen` command, or NULL if there is none. `slug` is the words for its problem. */
const char *origin_command(const char *slug, const struct origin *origin, struct arena *arena);

#endif
