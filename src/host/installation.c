#include "host/installation.h"

#include "host/locate.h"
#include "host/machine.h"
#include "os/folders.h"

#include <limits.h>
#include <stdlib.h>

/* The folder may be a learner's, and a link in it may lead to anything. */
static void add_parts(struct string_list *readable, const char *folder, const char *pattern) {
    struct string_list parts = string_list_new(readable->arena);
    THIS_MACHINE.add_matches(&parts, folder, pattern);
    const char *bound =
        must_format(readable->arena, "%s/%s", folder, strncmp(pattern, "../", 3) == 0 ? ".." : "");
    for (size_t i = 0; i < parts.count; i++) {
        if (leads_into(parts.items[i], bound)) {
            string_list_add(readable, parts.items[i]);
        }
    }
}

/* Never the prefix itself, which may be a home folder or a project. */
static void add_beside(struct string_list *readable, const char *folder, const struct tool *tool) {
    static const char *const PARTS[] = {"bin",     "lib",     "lib64",
                                        "libexec", "include", "ssl/openssl.cnf"};
    if (strcmp(basename(folder), "bin") != 0) {
        return;
    }
    const char *prefix = folder_of(folder, readable->arena);
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        add_parts(readable, prefix, PARTS[i]);
    }
    for (size_t i = 0; tool && i < COUNT_OF(tool->parts) && tool->parts[i]; i++) {
        add_parts(readable, prefix, tool->parts[i]);
    }
}

void add_installation(struct string_list *readable, const char *executable,
                      const struct tool *tool) {
    struct arena *arena = readable->arena;
    string_list_add(readable, executable);
    const char *folder = folder_of(executable, arena);
    add_beside(readable, folder, tool);
    char target[PATH_MAX];
    if (realpath(executable, target) && strcmp(folder_of(target, arena), folder) != 0) {
        folder = folder_of(target, arena);
        add_beside(readable, folder, tool);
    }
    const char *origin =
        tool && tool->find_origin ? tool->find_origin(&THIS_MACHINE, executable, arena) : NULL;
    if (origin) {
        add_beside(readable, origin, tool);
    }
    for (size_t i = 0; tool && i < COUNT_OF(tool->needs) && tool->needs[i]; i++) {
        add_parts(readable, folder, tool->needs[i]);
    }
}
