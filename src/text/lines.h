/* Lines of text that are laid out before they are printed. Start from `{.arena = ...}`. */
#ifndef PURI_LINES_H
#define PURI_LINES_H

#include "base/arena.h"
#include "base/text.h"

struct lines {
    struct arena *arena;
    const char **items;
    size_t count;
    size_t capacity;
    size_t width; /* of the widest, in columns */
};

/* Copies the line, less any blanks at its end. */
void lines_add(struct lines *lines, struct text line);

/* Breaks a paragraph at spaces, and within a word that is longer than a line. The first line opens
 * with `bullet` and the others are indented to match. */
void lines_add_wrapped(struct lines *lines, const char *bullet, const char *paragraph,
                       size_t width);

void lines_append(struct lines *lines, const struct lines *more);

struct lines lines_beside(const struct lines *left, const char *divider, const struct lines *right);

#endif
