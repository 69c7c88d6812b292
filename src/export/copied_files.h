/* Copies a user's own programs and statements into a package. Trouble is reported here. */
#ifndef PURI_COPIED_FILES_H
#define PURI_COPIED_FILES_H

#include "export/staging.h"
#include "judge/problem.h"

/* False, with a complaint, for a file of the folder that a link takes outside it. A package gets
 * handed on, and must not carry off whatever a downloaded link points to. */
bool may_be_exported(const struct problem *problem, const char *path);

/* With _ for each character that the format forbids in a file's name. */
NEVER_NULL char *allowed_name(const char *name, struct arena *arena);

/* The submissions and the validators. */
bool add_own_programs(struct staging *staging, const struct problem *problem,
                      const bool accepts_with_0[ACTOR_COUNT]);

struct own_statements {
    bool has_latex;
    bool has_page; /* for DOMjudge */
};

bool add_own_statements(struct staging *staging, const struct problem *problem,
                        struct own_statements *found);

#endif
