/* Words for a command line that is shown to be pasted. */
#ifndef PURI_SHELL_WORDS_H
#define PURI_SHELL_WORDS_H

#include "base/annotations.h"
#include "base/arena.h"

/* The word, in quotes unless it is plain. It is harmless, whatever its bytes. */
NEVER_NULL const char *shell_word(const char *word, struct arena *arena);

/* The same for a file, which must not be taken for a flag. */
NEVER_NULL const char *shell_path(const char *path, struct arena *arena);

#endif
