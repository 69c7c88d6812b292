/* Simplifies a failing input until no simplification of it is legal and fails in the same way.
 *
 * The problem offers a numbered menu of simplifications, coarsest first. After one is kept, the
 * walk goes on from the same number, since those before it have just failed on much the same input;
 * it starts afresh when the input has become much shorter. The reduction ends with a whole walk in
 * which nothing is kept, so no single simplification is left. No input is run twice. */
#ifndef PURI_REDUCTION_H
#define PURI_REDUCTION_H

#include "judge/screening.h"
#include "memory/hash_table.h"

/* Start from `{0}`. */
struct reduction {
    const struct problem *problem;
    edit_hook *menu;       /* the problem's; NULL if it has none */
    struct trial *failure; /* the simplest so far */
    void *shrinker;        /* of that failure, once a step has been asked for */
    size_t step;
    bool is_whole_walk;
    size_t length_at_start; /* of the latest whole walk */
    struct hash_table tried;
    struct offer *offers; /* by their number in the walk under way */
    size_t offer_count;
    double slow_seconds; /* a run that passes after this long is a near miss; 0 if none is */
    size_t near_misses;
};

/* Around a hang, runs are quick or endless. Near misses show that the time only rises by degrees.
 */
static inline bool reduction_meets_slowness(const struct reduction *reduction) {
    return reduction->near_misses >= 3;
}

void reduction_begin(struct reduction *reduction, const struct problem *problem, edit_hook *menu,
                     struct trial *failure);

/* A walk along the menu from the current step, which still needs its shortcuts and deadline. */
struct search reduction_walk(struct reduction *reduction);

/* Takes the failure that a walk has found, if any, and says whether another walk is needed. */
bool reduction_advance(struct reduction *reduction, struct screening *walk);

void reduction_release(struct reduction *reduction);

#endif
