/* Finds tools. */
#ifndef PURI_LOCATE_H
#define PURI_LOCATE_H

#include "language/toolchain.h"
#include "text/paths.h"

/* The absolute path of the first `command` on PATH that works, or NULL. A command with a slash is
 * taken as it stands and never run here, as it may be a learner's. With a `tool`, a shim on PATH is
 * seen through: it would be slow to start, and could not read its own settings in the sandbox. */
const char *locate(const char *command, const struct tool *tool, struct arena *arena);

NEVER_NULL const char *absolute_path(const char *path, struct arena *arena);

#endif
