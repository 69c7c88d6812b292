#include "run/toolchains/installation.h"

#include "run/toolchains/locate.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

void add_matches(struct string_list *paths, const char *folder, const char *pattern) {
    char *escaped = must_take(paths->arena, 2 * strlen(folder) + 1, 1);
    for (char *at = escaped; *folder != '\0'; folder++) {
        if (strchr("*?[\\", *folder)) {
            *at++ = '\\';
        }
        *at++ = *folder;
    }
    glob_t found = {0};
    glob(must_format(paths->arena, "%s/%s", escaped, pattern), 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        string_list_add(paths, must_format(paths->arena, "%s", found.gl_pathv[i]));
    }
    globfree(&found);
}

/* Never the prefix itself, which may be a home folder or a project. A GCC keeps its sysroot in a
 * folder named for its target. */
static void add_beside(struct string_list *readable, const char *folder) {
    static const char *const PARTS[] = {"bin",        "lib",      "lib64",       "libexec",
                                        "include",    "conf",     "jre",         "pyvenv.cfg",
                                        "lib-python", "lib_pypy", "*-linux-gnu", "ssl/openssl.cnf"};
    for (size_t i = 0; i < COUNT_OF(PARTS) && strcmp(basename(folder), "bin") == 0; i++) {
        add_matches(readable, folder_of(folder, readable->arena), PARTS[i]);
    }
}

const char *base_of_environment(const char *interpreter, struct arena *arena) {
    static const char KEY[] = "home = ";
    FILE *settings =
        fopen(must_format(arena, "%s/../pyvenv.cfg", folder_of(interpreter, arena)), "re");
    if (!settings) {
        return NULL;
    }
    const char *base = NULL;
    for (char line[PATH_MAX]; !base && fgets(line, sizeof line, settings);) {
        line[strcspn(line, "\n")] = '\0';
        base = strncmp(line, KEY, strlen(KEY)) == 0 ? must_format(arena, "%s", line + strlen(KEY))
                                                    : NULL;
    }
    fclose(settings);
    return base;
}

void add_installation(struct string_list *readable, const char *executable,
                      const struct tool *tool) {
    struct arena *arena = readable->arena;
    string_list_add(readable, executable);
    const char *folder = folder_of(executable, arena);
    add_beside(readable, folder);
    char target[PATH_MAX];
    if (realpath(executable, target) && strcmp(folder_of(target, arena), folder) != 0) {
        folder = folder_of(target, arena);
        add_beside(readable, folder);
    }
    const char *base = base_of_environment(executable, arena);
    if (base) {
        add_beside(readable, base);
    }
    for (size_t i = 0; tool && i < COUNT_OF(tool->needs) && tool->needs[i]; i++) {
        add_matches(readable, folder, tool->needs[i]);
    }
}
