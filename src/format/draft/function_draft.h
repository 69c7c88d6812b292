/* The sketch of a function, from its examples. */
#ifndef PURI_FUNCTION_DRAFT_H
#define PURI_FUNCTION_DRAFT_H

#include "format/draft/function_examples.h"
#include "format/draft/sketch.h"

/* NULL, with an error, if no description takes them all. */
struct sketch *sketch_of_function(const struct prototype *function,
                                  const struct function_example *examples, struct arena *arena,
                                  puri_error *error);

#endif
