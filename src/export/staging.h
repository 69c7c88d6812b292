/* A folder that appears whole or not at all. Files are staged in another, which takes its place at
 * the end, and is removed after a failure or an interruption. One is open at a time. */
#ifndef PURI_STAGING_H
#define PURI_STAGING_H

#include "base/arena.h"
#include "base/text.h"
#include "os/status.h"

#include <signal.h>

struct staging {
    struct arena arena;
    const char *destination;
    const char *path;
    bool is_inside; /* the destination was there already, empty, and is kept as it is */
    int failure;    /* the first errno; later writes do nothing */
    sigset_t former_mask;
};

/* What staging_open would say of the destination, for a caller with long work to do first. */
enum exit_status staging_check(const char *destination);

/* Complains, and opens nothing, unless the destination is missing or an empty folder. */
enum exit_status staging_open(struct staging *staging, const char *destination);

/* Writes a file, and makes the folders on the way to it. */
void staging_add(struct staging *staging, const char *name, struct text content);
void staging_add_script(struct staging *staging, const char *name, struct text content);

/* Puts the folder in place if `is_complete` and nothing has failed; else leaves no trace. */
enum exit_status staging_close(struct staging *staging, bool is_complete);

#endif
