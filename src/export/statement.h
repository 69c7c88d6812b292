/* A problem's text as a package carries it. */
#ifndef PURI_STATEMENT_H
#define PURI_STATEMENT_H

#include "export/staging.h"
#include "judge/test_case.h"

struct statement {
    const struct problem *problem;
    struct text description; /* optional; it is shown in place of the problem's own text */
    const struct test_case *samples;
    size_t sample_count;
};

/* LaTeX in each language, to which problemtools adds the samples, and one page with both languages
 * and the samples, which is what DOMjudge shows. */
void add_statements(struct staging *staging, const struct statement *statement, bool with_page);

#endif
