/* What a tool must be allowed to read when it is installed outside the system's folders. */
#ifndef PURI_INSTALLATION_H
#define PURI_INSTALLATION_H

#include "host/toolchains/toolchain.h"
#include "memory/string_list.h"

/* Adds the paths that match a shell pattern. The folder is taken as it stands. */
void add_matches(struct string_list *paths, const char *folder, const char *pattern);

/* Adds an executable, what its `tool` (optional) needs and, if it stands in PREFIX/bin, the folders
 * of code beside that. A link that leads out of the installation adds nothing. */
void add_installation(struct string_list *readable, const char *executable,
                      const struct tool *tool);

/* The folder of the interpreter from which this one's virtual environment was made, or NULL. */
const char *base_of_environment(const char *interpreter, struct arena *arena);

#endif
