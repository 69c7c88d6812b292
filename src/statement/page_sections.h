/* A problem's page, as it comes of selecting all and copying, taken apart at its headings. */
#ifndef PURI_PAGE_SECTIONS_H
#define PURI_PAGE_SECTIONS_H

#include "base/arena.h"
#include "base/text.h"

enum { MOST_EXAMPLES = 32, LONGEST_PAGE = 200000 };

struct example {
    struct text input;  /* in the description's exact layout */
    struct text answer; /* NULL bytes if there is none */
};

/* What a page does not say is NULL or 0. */
struct statement {
    const char *title;
    double seconds;
    unsigned megabytes;
    double tolerance;
    bool has_many_answers;
    bool opens_with_optimum; /* each answer does */
    bool ignores_case;
    struct example examples[MOST_EXAMPLES];
    size_t example_count;

    struct text description;
    const char *summary; /* for people: what was found, and how sure the description is */
};

/* Fills in all of the statement but its description, and returns the sentences of its input, its
 * limits, its story and its output, in that order. */
struct sentence *read_page(struct text pasted, struct statement *statement, struct arena *arena);

#endif
