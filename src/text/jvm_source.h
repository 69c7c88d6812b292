/* Frees a Java or Kotlin source from the name and the folder that its IDE gave it. Words are
 * blanked out in a copy, so that all else keeps its line and column. */
#ifndef PURI_JVM_SOURCE_H
#define PURI_JVM_SOURCE_H

#include "base/arena.h"
#include "base/text.h"

#include <stdbool.h>

struct text without_package(struct text source, bool *had_package, struct arena *arena);

/* A public type could stand only in a file of its own name. `name` gets that of the first, or NULL.
 */
struct text without_public_types(struct text source, const char **name, struct arena *arena);

#endif
