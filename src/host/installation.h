/* What a tool must be allowed to read when it is installed outside the system's folders. */
#ifndef PURI_INSTALLATION_H
#define PURI_INSTALLATION_H

#include "language/toolchain.h"
#include "memory/string_list.h"

/* Adds an executable, what its `tool` (optional) needs and, if it stands in PREFIX/bin, the folders
 * of code beside that. A link that leads out of the installation adds nothing. */
void add_installation(struct string_list *readable, const char *executable,
                      const struct tool *tool);

#endif
