/* What a source shows by itself. Comments, strings and code that the preprocessor may leave out
 * count for nothing. */
#ifndef PURI_SOURCE_CLUES_H
#define PURI_SOURCE_CLUES_H

#include "base/arena.h"
#include "language/evidence.h"

struct clue {
    size_t line; /* 0 if there is none */
    const char *name;
};

/* A file that is sure to take the place of standard input, or of standard output. */
struct clue leftover_input_file(const struct evidence *evidence, struct arena *arena);
struct clue leftover_output_file(const struct evidence *evidence, struct arena *arena);

/* A `void main` in a program that never sets its exit status. */
struct clue void_main(const struct evidence *evidence, struct arena *arena);

/* A C or C++ function that returns nowhere, and whose value is used. */
struct clue value_never_returned(const struct evidence *evidence, struct arena *arena);

/* Whether a C++ function with a value ends in anything but `return`; whether a C or C++ function
 * calls itself. These prove nothing, and only say that a run with the sanitizer may. */
bool may_lack_return(const struct evidence *evidence, struct arena *arena);
bool may_recur(const struct evidence *evidence, struct arena *arena);

bool has_odd_space(const struct evidence *evidence, size_t line, struct arena *arena);

#endif
