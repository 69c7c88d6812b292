/* Reads a problem's page by rules: its title, limits and examples, and a draft of its description.
 *
 * The page is cut into sections (page_sections.h), and these into tokens (tokens.h). What the
 * sentences say of lines (hints.h) helps to choose among the layouts that fit the examples. Their
 * relations (relations.h) and guarantees are then tried as rules, and one that an example breaks
 * was misread.
 */
#ifndef PURI_READ_STATEMENT_H
#define PURI_READ_STATEMENT_H

#include "puri/puri.h"
#include "statement/page_sections.h"

/* The samples are inputs besides the page's own, and the page may be empty. All that is returned
 * lives in the arena. */
puri_status read_statement(struct text page, const struct text *samples, size_t sample_count,
                           struct arena *arena, struct statement *statement, puri_error *error);

#endif
