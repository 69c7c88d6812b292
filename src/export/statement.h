/* A problem's text as a package carries it. */
#ifndef PURI_STATEMENT_H
#define PURI_STATEMENT_H

#include "export/draft.h"
#include "judge/problem.h"

struct sample {
    struct text input;
    struct text answer;
};

/* LaTeX in each language, to which problemtools adds the samples, and one page with both languages
 * and the samples, which is what DOMjudge shows. */
void add_statements(struct draft *draft, const struct problem *problem,
                    const struct sample *samples, size_t sample_count);

/* The same for a problem that has only a description. The page is optional. */
void add_plain_statements(struct draft *draft, const struct problem *problem,
                          struct text description, const struct sample *samples,
                          size_t sample_count, bool with_page);

#endif
