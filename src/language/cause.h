/* Why a program crashed or did not compile, as a value that is still to be worded.
 *
 * A wrong cause is a false accusation, so each rests on what a runtime, a sanitizer or a compiler
 * said, or on code that is sure to run. */
#ifndef PURI_CAUSE_H
#define PURI_CAUSE_H

#include "base/arena.h"
#include "language/cause_kinds.h"
#include "language/evidence.h"

/* Its strings are the learner's, and not yet harmless. */
struct cause {
    const struct cause_kind *kind; /* NULL if no cause is known; there may still be a line */
    const char *exception;         /* optional, as are the next two */
    const char *message;
    const char *subject; /* a function or a file */
    size_t line;         /* or 0 */
    bool is_from_sanitizer;
};

/* The run may have failed in any way. */
struct cause cause_of_failure(const struct evidence *evidence, struct arena *arena);

/* The same from standard error alone. */
struct cause cause_in_trace(const struct evidence *evidence, struct arena *arena);

struct cause cause_of_refusal(const struct evidence *evidence, struct arena *arena);

/* Whether a run that failed meant to: by an exit status, an assertion, or an error that its own
 * code raises. */
bool has_stopped_on_purpose(const struct evidence *evidence, struct arena *arena);

/* Whether its runtime ended the run for lack of memory; whether any runtime did for lack of stack.
 */
bool was_refused_memory(const struct toolchain *toolchain, const struct outcome *outcome);
bool was_refused_stack(const struct outcome *outcome);

#endif
