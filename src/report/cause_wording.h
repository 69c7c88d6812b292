/* A judged program's cause in the current language. Each text is harmless, and empty if there is
 * nothing to say. */
#ifndef PURI_CAUSE_WORDING_H
#define PURI_CAUSE_WORDING_H

#include "report/program_facts.h"

/* For a heading or a table: "RecursionError, line 6". */
NEVER_NULL const char *short_cause(struct program_facts program, struct arena *arena);

/* What stopped it, and what was found. */
NEVER_NULL const char *cause_sentences(struct program_facts program, struct arena *arena);

/* Either may be empty. */
NEVER_NULL const char *joined_sentences(const char *first, const char *second, struct arena *arena);

#endif
