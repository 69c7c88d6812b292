/* The cases that had no verdict. A search goes on past them, since a real failure elsewhere is
 * still one. If it finds none, they decide whether the program may be said to pass. */
#ifndef PURI_SET_ASIDE_H
#define PURI_SET_ASIDE_H

#include "judge/pipeline.h"

/* The counts are the report's. */
struct set_aside {
    struct report *report;
    const struct helpers *helpers;
    struct trial shown[DOUBT_COUNT]; /* the shortest of each kind */
    size_t close_calls;
    size_t
        compared; /* cases that passed, and are neither the user's own nor beyond the reference */
};

/* False if no verdict can be had after it: a helper has broken down, or the user's own file would
 * be dropped in silence. */
bool set_aside_case(struct set_aside *aside, const struct trial *trial);

/* A case that passed, but by a rough clock only just. */
void set_aside_close_call(struct set_aside *aside, const struct trial *trial);

/* Sets a case aside untried if it would most likely meet an obstacle, which costs a new runtime. */
bool set_aside_untried(struct set_aside *aside, const struct trial *trial);

/* Whether going on is unlikely to tell any more. */
bool set_aside_ends_search(const struct set_aside *aside);

/* Counts the cases on which the reference broke. */
size_t count_broken(const struct set_aside *aside);

/* The case that keeps a search without a failure from being a pass; NULL if nothing does. */
struct trial *case_against_passing(struct set_aside *aside);

void set_aside_release(struct set_aside *aside);

#endif
