/* The parts of a path. */
#ifndef PURI_PATHS_H
#define PURI_PATHS_H

#include "memory/must.h"

static inline const char *file_name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

NEVER_NULL static inline const char *folder_of(const char *path, struct arena *arena) {
    const char *slash = strrchr(path, '/');
    return must_format(arena, "%.*s", slash ? (int)(slash - path) : 0, path);
}

/* With its dot, or empty. */
static inline const char *extension_of(const char *path) {
    const char *dot = strrchr(file_name_of(path), '.');
    return dot ? dot : "";
}

static inline struct text without_extension(const char *path) {
    return (struct text){path, strlen(path) - strlen(extension_of(path))};
}

#endif
