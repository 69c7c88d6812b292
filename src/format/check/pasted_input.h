/* An input of a user's own problem, as it comes when copied from a page. */
#ifndef PURI_PASTED_INPUT_H
#define PURI_PASTED_INPUT_H

#include "base/arena.h"
#include "base/text.h"

/* A copy with no byte-order mark or title, and with plain spaces, line ends, minus signs and
 * digits. */
struct text as_if_typed(struct text pasted, struct arena *arena);

/* From its first line that is not blank. */
struct text without_opening_blanks(struct text input);

#endif
