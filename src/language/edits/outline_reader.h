/* Finds the statements of a source, by its braces or by its indentation. */
#ifndef PURI_OUTLINE_READER_H
#define PURI_OUTLINE_READER_H

#include "language/edits/source_outline.h"

/* A source with too many tokens has an empty one. */
struct outline outline_read(const struct toolchain *toolchain, struct text source,
                            struct arena *arena);

#endif
