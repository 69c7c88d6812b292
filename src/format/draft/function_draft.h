/* Drafts the description of a function from its examples. */
#ifndef PURI_FUNCTION_DRAFT_H
#define PURI_FUNCTION_DRAFT_H

#include "base/writer.h"
#include "format/draft/function_examples.h"

/* Returns what find_function_examples does, and unless that is NULL replaces `description`. */
const struct function_example *draft_function(struct text pasted, struct writer *description,
                                              struct arena *arena, puri_error *error);

#endif
