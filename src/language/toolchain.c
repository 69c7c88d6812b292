#include "language/toolchain.h"

#include "base/sizes.h"
#include "text/paths.h"

#include <strings.h>

const struct toolchain *const TOOLCHAINS[TOOLCHAIN_COUNT] = {
#define RECORD(name) &TOOLCHAIN_##name,
#include "language/toolchains.def"
#undef RECORD
};

size_t toolchain_number(const struct toolchain *toolchain) {
    size_t number = 0;
    while (TOOLCHAINS[number] != toolchain) {
        number++;
    }
    return number;
}

/* A spelling in the very same case comes first: .C is not .c. */
static const struct toolchain *spelt(const char *word, bool is_extension) {
    const struct toolchain *found = NULL;
    for (size_t i = 0; i < TOOLCHAIN_COUNT; i++) {
        const char *const *spellings =
            is_extension ? TOOLCHAINS[i]->extensions : TOOLCHAINS[i]->names;
        for (size_t j = 0; j < MOST_SPELLINGS && spellings[j]; j++) {
            const bool fits =
                found ? strcmp(word, spellings[j]) == 0 : strcasecmp(word, spellings[j]) == 0;
            found = fits ? TOOLCHAINS[i] : found;
        }
    }
    return found;
}

const struct toolchain *toolchain_named(const char *name) {
    return spelt(name, false);
}

const struct toolchain *toolchain_of_file(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot ? spelt(dot + 1, true) : NULL;
}

static bool is_version_of(const char *name, const char *runtime) {
    size_t length = strlen(runtime);
    return strncmp(name, runtime, length) == 0 &&
           name[length + strspn(name + length, "0123456789.")] == '\0';
}

const struct toolchain *toolchain_of_command(const char *path) {
    for (size_t i = 0; i < TOOLCHAIN_COUNT; i++) {
        for (const char *const *runtime = TOOLCHAINS[i]->runtimes; *runtime; runtime++) {
            if (is_version_of(file_name_of(path), *runtime)) {
                return TOOLCHAINS[i];
            }
        }
    }
    return NULL;
}

const char *toolchain_names(struct arena *arena) {
    const char *names = TOOLCHAINS[0]->names[0];
    for (size_t i = 1; i < TOOLCHAIN_COUNT; i++) {
        names = must_format(arena, "%s, %s", names, TOOLCHAINS[i]->names[0]);
    }
    return names;
}

struct limits scaled_limits(const struct toolchain *toolchain, struct limits limits) {
    if (!toolchain) {
        return limits;
    }
    const struct scaling seconds = toolchain->seconds;
    const struct scaling megabytes = toolchain->megabytes;
    return (struct limits){(double)larger(seconds.times, 1) * limits.seconds + seconds.plus,
                           larger(megabytes.times, 1) * limits.megabytes + megabytes.plus};
}
