/* Drafts a description from sample inputs alone. */
#ifndef PURI_DRAFT_H
#define PURI_DRAFT_H

#include "base/writer.h"
#include "puri/puri.h"

/* Replaces `out` with a description by which `format_respell` accepts every sample. Comments in the
 * current language mark its guesses, and the samples' patterns, which are tried first. */
puri_status format_draft_samples(const struct text *samples, size_t count, struct writer *out,
                                 puri_error *error);

/* The same for one sample, and without its patterns. */
puri_status format_draft(struct text sample, struct writer *out, puri_error *error);

#endif
