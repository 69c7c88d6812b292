/* Words for a command line that is shown to be pasted. */
#ifndef PURI_SHELL_WORDS_H
#define PURI_SHELL_WORDS_H

#include "base/annotations.h"
#include "base/arena.h"

/* The word, in quotes unless it is plain. */
NEVER_NULL const char *shell_word(const char *word, struct arena *arena);

#endif
