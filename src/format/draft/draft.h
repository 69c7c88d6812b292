/* Drafts a description from a sample input. */
#ifndef PURI_DRAFT_H
#define PURI_DRAFT_H

#include "base/writer.h"
#include "puri/puri.h"

/* Replaces `out` with a description by which `format_respell` accepts the sample. */
puri_status format_draft(struct text sample, struct writer *out, puri_error *error);

/* Adds a draft to `out` as users get it: with the version, the heading as a comment, and the mark
 * as one on each line that has a guess. */
void format_mark_guesses(struct text draft, const char *heading, const char *mark,
                         struct writer *out);

#endif
