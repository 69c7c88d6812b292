/* What a hunt did, in the current language. */
#ifndef PURI_HUNT_WORDING_H
#define PURI_HUNT_WORDING_H

#include "judge/report.h"

/* Where nothing failed. NULL if there is nothing to say. */
const char *coverage_sentence(const struct plan *plan, const struct report *report,
                              struct arena *arena);

NEVER_NULL const char *found_sentence(const struct report *report, struct arena *arena);

/* For SHRINKING_FRUITLESS. */
NEVER_NULL const char *unshrunk_sentence(const struct report *report);

#endif
