/* A few lines of a text that may be huge and hold anything, made harmless and indented. */
#ifndef PURI_EXCERPT_H
#define PURI_EXCERPT_H

#include "host/program.h"

enum { EXCERPT_COLUMNS = 110 };

/* Where to look, from 1; `{0}` is the beginning. */
struct focus {
    size_t line;
    size_t column;
    bool is_marked; /* among several lines, this one gets an arrow */
};

/* Says how many lines it leaves out. */
void write_excerpt(struct writer *out, struct text text, struct focus focus, size_t most_lines);

/* Leaves nothing out. */
void write_whole(struct writer *out, struct text text);

/* A compiler's or a runtime's messages, with the learner's own file name in place of the copy's. */
struct text in_own_terms(const struct program *program, struct text messages, struct arena *arena);

#endif
