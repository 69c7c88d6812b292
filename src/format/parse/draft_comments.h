/* A draft may narrow a line in a comment below it, as in `# try first: A[N]:1..9 distinct`. Inputs
 * that keep to such comments are made before any others, but none is held to them.
 *
 * It may also have a whole second layout, on lines that open with `# or else:`. */
#ifndef PURI_DRAFT_COMMENTS_H
#define PURI_DRAFT_COMMENTS_H

#include "base/arena.h"
#include "base/text.h"

/* The description with each such comment in place of the line above it, or as a line of its own if
 * it is a `require`. NULL if it has none. `is_dropped`, if given, says by line number which
 * comments do not count. */
const char *with_first_tries(struct text source, const bool *is_dropped, struct arena *arena);

/* The second layout as a description, with each line where it was. NULL if there is none. */
const char *other_layout_in(struct text source, struct arena *arena);

#endif
