#include "host/toolchains/toolchain.h"

#include "memory/must.h"
#include "tooling/contest_limits.h"

#include <strings.h>

static bool is_among(const char *word, const char *const spellings[MOST_SPELLINGS]) {
    for (size_t i = 0; i < MOST_SPELLINGS && spellings[i]; i++) {
        if (strcasecmp(word, spellings[i]) == 0) {
            return true;
        }
    }
    return false;
}

const struct toolchain *toolchain_named(const char *name) {
    for (size_t i = 0; i < TOOLCHAIN_COUNT; i++) {
        if (is_among(name, TOOLCHAINS[i].names)) {
            return &TOOLCHAINS[i];
        }
    }
    return NULL;
}

const struct toolchain *toolchain_of_file(const char *path) {
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < TOOLCHAIN_COUNT; i++) {
        if (is_among(dot + 1, TOOLCHAINS[i].extensions)) {
            return &TOOLCHAINS[i];
        }
    }
    return NULL;
}

static bool is_version_of(const char *name, const char *runtime) {
    size_t length = strlen(runtime);
    return strncmp(name, runtime, length) == 0 &&
           name[length + strspn(name + length, "0123456789.")] == '\0';
}

const struct toolchain *toolchain_of_command(const char *path) {
    for (const struct toolchain *each = TOOLCHAINS; each < TOOLCHAINS + TOOLCHAIN_COUNT; each++) {
        for (const char *const *runtime = each->runtimes; *runtime; runtime++) {
            if (is_version_of(basename(path), *runtime)) {
                return each;
            }
        }
    }
    return NULL;
}

const char *toolchain_names(struct arena *arena) {
    const char *names = TOOLCHAINS[0].names[0];
    for (size_t i = 1; i < TOOLCHAIN_COUNT; i++) {
        names = must_format(arena, "%s, %s", names, TOOLCHAINS[i].names[0]);
    }
    return names;
}

struct limits toolchain_limits(const struct toolchain *toolchain, const struct problem *problem) {
    return contest_limits(problem, toolchain ? toolchain->names[0] : "");
}
