/* A problem's text, which `show` prints and packages carry: src/problems/SLUG/show/SLUG.LANG.md.
 *
 * The files use a little of Markdown: "## " headings, "- " items, paragraphs and `code`. In them
 * {n.min}, {n.max} and {n.cap} stand for the values of the bound whose symbol is n. After the
 * statement come the hints, a paragraph each, folded in <details> so that a web page hides them. */
#ifndef PURI_PROBLEM_TEXT_H
#define PURI_PROBLEM_TEXT_H

#include "base/arena.h"
#include "judge/problem.h"

enum block_kind { BLOCK_END, BLOCK_HEADING, BLOCK_PARAGRAPH, BLOCK_ITEM };

struct block {
    enum block_kind kind;
    const char *text; /* one line, with the bounds filled in and the backquotes still there */
};

enum { HINT_COUNT = 3 };

/* The statement in the current language, ended by BLOCK_END. */
const struct block *problem_text(const struct problem *problem, struct arena *arena);

/* Hints count from 1, a nudge, to HINT_COUNT, the whole idea. */
NEVER_NULL const char *problem_hint(const struct problem *problem, size_t number,
                                    struct arena *arena);

/* The slug as C spells it, which opens the names of the problem's sources: fire_escape. */
NEVER_NULL const char *problem_identifier(const struct problem *problem, struct arena *arena);

/* As in 1,000,000. */
NEVER_NULL const char *grouped_number(struct arena *arena, long long value);

#endif
