/* Writes a syntax tree out again, perhaps after it was edited. */
#ifndef PURI_WRITE_TREE_H
#define PURI_WRITE_TREE_H

#include "format/check/read_input.h"

/* Consecutive items. */
struct span {
    size_t first;
    size_t count;
};

/* What goes from a loop, a word or a grid that is longer than its count now allows. */
struct cut {
    size_t node;      /* the count that was lowered, or the `until` or word that loses the span */
    struct span span; /* empty for no cut */
    size_t across;    /* the span's start in a grid's columns, and in the rows of a table */
};

/* Replaces `out` with the tree in the exact layout. Numbers are brought within their bounds as
 * those now stand, and a grid's fixed cells are put back. False if something is too short. */
bool write_tree(const struct description *description, const struct syntax_tree *tree,
                struct cut cut, struct writer *out);

/* The same for an input that is read in `layout`. False if it is illegal; `error` may be NULL. */
bool rewrite_input(const struct description *description, struct text input, enum layout layout,
                   struct writer *out, puri_error *error);

#endif
