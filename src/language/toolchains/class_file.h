/* Reads a compiled class, as chapter 4 of the JVM specification lays it out. */
#ifndef PURI_CLASS_FILE_H
#define PURI_CLASS_FILE_H

#include "base/arena.h"
#include "base/text.h"

struct class_facts {
    bool has_method;
    const char *parent;
};

/* Whether the class itself declares such a method, not as private, and what it extends. */
struct class_facts read_class(struct text bytes, const char *method, const char *parameters,
                              struct arena *arena);

#endif
