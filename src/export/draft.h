/* A folder that appears whole or not at all. Files go to a draft, which takes the folder's place at
 * the end, and is removed after a failure or an interruption. One draft is open at a time. */
#ifndef PURI_DRAFT_H
#define PURI_DRAFT_H

#include "base/arena.h"
#include "base/text.h"
#include "os/status.h"

#include <signal.h>

struct draft {
    struct arena arena;
    const char *destination;
    const char *path;
    bool is_inside; /* the destination was there already, empty, and is kept as it is */
    int failure;    /* the first errno; later writes do nothing */
    sigset_t former_mask;
};

/* What draft_open would say of the destination, for a caller with long work to do first. */
enum exit_status draft_check(const char *destination);

/* Complains, and opens nothing, unless the destination is missing or an empty folder. */
enum exit_status draft_open(struct draft *draft, const char *destination);

/* Writes a file, and makes the folders on the way to it. */
void draft_add(struct draft *draft, const char *name, struct text content);
void draft_add_script(struct draft *draft, const char *name, struct text content);

/* Puts the folder in place if `is_complete` and nothing has failed; else leaves no trace. */
enum exit_status draft_close(struct draft *draft, bool is_complete);

#endif
