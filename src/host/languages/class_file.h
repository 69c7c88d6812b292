/* Reads a compiled class, as chapter 4 of the JVM specification lays it out. */
#ifndef PURI_CLASS_FILE_H
#define PURI_CLASS_FILE_H

#include "base/arena.h"

#include <stdbool.h>

struct class_facts {
    bool has_method;
    const char *parent;
};

/* Whether the class itself declares such a method, not as private, and what it extends. All is zero
 * if there is no such file. */
struct class_facts read_class_file(const char *path, const char *method, const char *parameters,
                                   struct arena *arena);

#endif
