/* Finds the examples of a function in what was copied from its page: Programmers' table, or
 * LeetCode's lines of Input: and Output:. */
#ifndef PURI_FUNCTION_EXAMPLES_H
#define PURI_FUNCTION_EXAMPLES_H

#include "language/function.h"
#include "puri/puri.h"

enum { MOST_FUNCTION_EXAMPLES = 32 };

/* Each is JSON, a value to a line. */
struct function_example {
    struct text arguments;
    struct text answer;
};

/* NULL if there are none; otherwise a zeroed one ends them. Other text is passed over. `error` is
 * filled only if one among them cannot be read, and then NULL is returned too. */
const struct function_example *find_function_examples(struct text pasted,
                                                      struct prototype *function,
                                                      struct arena *arena, puri_error *error);

/* The same, but a text with none is taken for one input with no answer, unless it is empty. */
NEVER_NULL const struct function_example *examples_in(struct text pasted, struct arena *arena,
                                                      puri_error *error);

#endif
