/* A problem's text, which `show` prints and packages carry: src/problems/SLUG/show/SLUG.LANG.md.
 *
 * The files use a little of Markdown: "## " headings, "- " items, paragraphs and `code`. In them
 * {n.min}, {n.max} and {n.cap} stand for the values of the bound whose symbol is n. */
#ifndef PURI_PROBLEM_TEXT_H
#define PURI_PROBLEM_TEXT_H

#include "tooling/tooling.h"

enum block_kind { BLOCK_END, BLOCK_HEADING, BLOCK_PARAGRAPH, BLOCK_ITEM };

struct block {
    enum block_kind kind;
    const char *text; /* one line, with the bounds filled in and the backquotes still there */
};

/* The text in the current language, ended by BLOCK_END. */
const struct block *problem_text(const struct tooling *problem, struct arena *arena);

/* The slug as C spells it, which opens the names of the problem's sources: fire_escape. */
NEVER_NULL const char *problem_identifier(const struct tooling *problem, struct arena *arena);

/* The plain C solution, NAME_solution.c, followed by a NUL. */
struct text solution_source(const struct tooling *problem);

/* As in 1,000,000. */
NEVER_NULL const char *grouped_number(struct arena *arena, long long value);

#endif
