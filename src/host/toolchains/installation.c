#include "host/toolchains/installation.h"

#include "host/toolchains/locate.h"
#include "os/folders.h"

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

/* The folder may be a learner's, and a link in it may lead to anything. */
static void add_parts(struct string_list *readable, const char *folder, const char *pattern) {
    struct string_list parts = string_list_new(readable->arena);
    add_matches(&parts, folder, pattern);
    const char *bound =
        must_format(readable->arena, "%s/%s", folder, strncmp(pattern, "../", 3) == 0 ? ".." : "");
    for (size_t i = 0; i < parts.count; i++) {
        if (leads_into(parts.items[i], bound)) {
            string_list_add(readable, parts.items[i]);
        }
    }
}

/* Never the prefix itself, which may be a home folder or a project. A GCC keeps its sysroot in a
 * folder named for its target. */
static void add_beside(struct string_list *readable, const char *folder) {
    static const char *const PARTS[] = {"bin",        "lib",      "lib64",       "libexec",
                                        "include",    "conf",     "jre",         "pyvenv.cfg",
                                        "lib-python", "lib_pypy", "*-linux-gnu", "ssl/openssl.cnf"};
    for (size_t i = 0; i < COUNT_OF(PARTS) && strcmp(basename(folder), "bin") == 0; i++) {
        add_parts(readable, folder_of(folder, readable->arena), PARTS[i]);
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
    const char *base = tool ? base_of_environment(executable, arena) : NULL;
    if (base) {
        add_beside(readable, base);
    }
    for (size_t i = 0; tool && i < COUNT_OF(tool->needs) && tool->needs[i]; i++) {
        add_parts(readable, folder, tool->needs[i]);
    }
}
