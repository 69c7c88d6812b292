/* A judged program's cause in the current language. Each text is harmless, and empty if there is
 * nothing to say. */
#ifndef PURI_CAUSE_WORDING_H
#define PURI_CAUSE_WORDING_H

#include "run/program.h"

/* For a heading or a table: "RecursionError, line 6". */
NEVER_NULL const char *short_cause(const struct program *program, struct arena *arena);

/* What stopped it, and what was found. */
NEVER_NULL const char *cause_sentences(const struct program *program, struct arena *arena);

/* Either may be empty. */
NEVER_NULL const char *joined_sentences(const char *first, const char *second, struct arena *arena);

#endif
