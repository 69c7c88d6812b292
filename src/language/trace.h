/* Reads what a runtime or a sanitizer wrote as it ended a program, or one of its threads. */
#ifndef PURI_TRACE_H
#define PURI_TRACE_H

#include "base/arena.h"
#include "language/evidence.h"

/* With neither a name nor a message, there was no such report. */
struct trace {
    const char *name; /* the exception's, without its package */
    const char *message;
    size_t line; /* the innermost in the learner's source, or 0 */

    bool has_recursion;
    const char *recursive_function; /* NULL if it has no name */
    size_t recursive_line;
};

/* Of chained exceptions, it takes the one that the runtime puts last. */
struct trace read_trace(const struct evidence *evidence, struct arena *arena);

#endif
