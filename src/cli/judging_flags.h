/* The flags that `judge` and `hunt` share. */
#ifndef PURI_JUDGING_FLAGS_H
#define PURI_JUDGING_FLAGS_H

#include "cli/entries.h"

extern const struct flag JUDGING_FLAGS[];

/* Fills all but the pool and the problem, or complains. */
bool read_judging_flags(const struct arguments *arguments, struct run_setup *setup);

/* A command line that runs `command` on the same program in the same way, safe to paste. */
NEVER_NULL const char *command_for_program(const struct arguments *arguments,
                                           const struct entry *entry, const char *command,
                                           const char *input, struct arena *arena);

#endif
