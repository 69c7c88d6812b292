/* All that defines a user's own problem, whether it comes from flags or from a folder. */
#ifndef PURI_OWN_SETTINGS_H
#define PURI_OWN_SETTINGS_H

#include "judge/comparison.h"
#include "judge/run.h"

enum { MOST_SECONDS = 3600, MOST_MEGABYTES = 1 << 20 };

/* A path that is not given is NULL. */
struct own_settings {
    const char *name;
    const char *folder; /* a package's */
    const char *format;
    const char *programs[ACTOR_COUNT];         /* each a source file or a folder of them */
    const char *const *arguments[ACTOR_COUNT]; /* added to its command line; ended by NULL */
    const char *samples;                       /* folders of inputs with their answers */
    const char *tests;
    struct limits limits;
    size_t output_megabytes; /* optional */
    struct comparison comparison;
    bool is_package; /* and not only the beginning of one, so the format's verdicts hold */
};

static inline bool is_sample(const struct own_settings *settings, const char *path) {
    return settings->samples && strncmp(path, settings->samples, strlen(settings->samples)) == 0;
}

#endif
