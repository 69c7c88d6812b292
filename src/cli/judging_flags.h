/* The flags that `judge` and `hunt` share, and what both make of them. */
#ifndef PURI_JUDGING_FLAGS_H
#define PURI_JUDGING_FLAGS_H

#include "cli/entries.h"
#include "report/compose.h"

extern const struct flag JUDGING_FLAGS[];

/* Fills all but the pool and the problem, or complains. */
bool read_judging_flags(const struct arguments *arguments, struct run_setup *setup);

/* With the words that run the same program in the same way. */
struct subject subject_of(const struct arguments *arguments, const struct entry *entry,
                          const struct plan *plan, const struct report *report);

enum exit_status status_of(const struct report *report);

#endif
