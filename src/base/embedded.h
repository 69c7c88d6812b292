/* Files that the build compiles in, so that puri needs nothing on disk. */
#ifndef PURI_EMBEDDED_H
#define PURI_EMBEDDED_H

#include <stddef.h>

/* A table of these ends with a NULL name. */
struct embedded_file {
    const char *name;  /* without its folder: names are unique across the tree */
    const char *bytes; /* followed by a NUL that `length` does not count */
    size_t length;
};

#endif
