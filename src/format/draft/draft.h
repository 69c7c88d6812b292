/* Drafts a description from sample inputs alone. */
#ifndef PURI_DRAFT_H
#define PURI_DRAFT_H

#include "format/draft/sketch.h"

/* Replaces `out` with a description by which `format_respell` accepts every sample. Comments in the
 * current language mark its guesses, and the samples' patterns, which are tried first. */
void draft_from_samples(struct sketch *sketch, bool has_patterns, struct writer *out);

/* The same for one sample, and without its patterns. */
puri_status format_draft(struct text sample, struct writer *out, puri_error *error);

#endif
