/* Text as it is shown to people: measured in columns, and harmless. */
#ifndef PURI_DISPLAY_H
#define PURI_DISPLAY_H

#include "base/annotations.h"
#include "base/arena.h"
#include "base/text.h"

/* The columns that UTF-8 text fills, with Hangul and other wide characters as two. Colour
 * sequences take none. */
size_t display_width(struct text text);

/* A user's text as one line of valid UTF-8 in which nothing can drive a terminal. */
NEVER_NULL char *harmless(struct arena *arena, struct text text);

/* The same, cut after so many bytes with "...". */
NEVER_NULL const char *clipped(struct text text, size_t most_bytes, struct arena *arena);

#endif
