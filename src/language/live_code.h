/* A source with blanks in place of its comments, of what its strings hold, and of any part that the
 * preprocessor is not sure to keep. Every byte keeps its place. */
#ifndef PURI_LIVE_CODE_H
#define PURI_LIVE_CODE_H

#include "base/annotations.h"
#include "base/arena.h"
#include "language/evidence.h"

NEVER_NULL const char *live_code(const struct evidence *evidence, struct arena *arena);

#endif
