/* Why a program crashed or did not compile, as a value that is still to be worded.
 *
 * A wrong cause is a false accusation, so each rests on what a runtime, a sanitizer or a compiler
 * said, or on code that is sure to run. */
#ifndef PURI_CAUSE_H
#define PURI_CAUSE_H

#include "base/arena.h"
#include "language/evidence.h"

/* What is said of every cause of one kind. All three are N_. */
struct cause_kind {
    const char *title;
    const char *advice;  /* one sentence */
    const char *finding; /* a sentence about the cause's subject, which is its %s; optional */
};

/* Its strings are the learner's, and not yet harmless. */
struct cause {
    const struct cause_kind *kind; /* NULL if no cause is known; there may still be a line */
    const char *exception;         /* optional, as are the next two */
    const char *message;
    const char *subject; /* a function or a file */
    size_t line;         /* or 0 */
    bool is_from_sanitizer;
};

/* The kinds that a runner can find, or confirm, by running or building the program again. */
extern const struct cause_kind DEEP_RECURSION;
extern const struct cause_kind FULL_STACK;
extern const struct cause_kind MISSING_RETURN;
extern const struct cause_kind NEWER_STANDARD;

/* The run may have failed in any way. */
struct cause cause_of_failure(const struct evidence *evidence, struct arena *arena);

/* The same from standard error alone. */
struct cause cause_in_trace(const struct evidence *evidence, struct arena *arena);

struct cause cause_of_refusal(const struct evidence *evidence, struct arena *arena);

#endif
