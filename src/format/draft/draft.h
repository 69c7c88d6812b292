/* Drafts a description from a sample input. */
#ifndef PURI_DRAFT_H
#define PURI_DRAFT_H

#include "base/writer.h"
#include "puri/puri.h"

/* Replaces `out` with a description by which `format_respell` accepts the sample. Its guesses are
 * marked by comments, in the current language. */
puri_status format_draft(struct text sample, struct writer *out, puri_error *error);

#endif
