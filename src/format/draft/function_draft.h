/* Drafts the description of a function from its examples. */
#ifndef PURI_FUNCTION_DRAFT_H
#define PURI_FUNCTION_DRAFT_H

#include "base/writer.h"
#include "format/draft/function_examples.h"

/* Returns the examples that are found in the text, and replaces `description`; or NULL. */
const struct function_example *draft_function(struct text pasted, struct writer *description,
                                              struct arena *arena);

#endif
