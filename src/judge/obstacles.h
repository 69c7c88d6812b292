/* Judging on a runner that is no contest's machine. A case that it cannot judge is counted, and the
 * search goes on with those that it can. */
#ifndef PURI_OBSTACLES_H
#define PURI_OBSTACLES_H

#include "judge/report.h"

/* Whether no sound program could need long, or a deep stack, for the case. */
bool is_tiny(const struct problem *problem, const struct trial *trial);

/* How long a run must take by a rough clock for it to be surely over the limit. */
double seconds_with_leeway(const struct problem *problem, const struct trial *trial, double limit);

/* Start from `{0}`. */
struct obstacles {
    size_t stops;
    size_t close_calls;
};

/* Is shown each verdict of the first search, and counts it in the report if it leaves doubt. */
void obstacles_note(struct obstacles *obstacles, const struct plan *plan, const struct trial *trial,
                    struct report *report);

/* Whether the case would most likely meet the same obstacle, each of which costs a new runtime. */
bool obstacles_bar(const struct obstacles *obstacles, const struct report *report,
                   const struct trial *trial);

/* Whether going on is unlikely to tell any more. */
bool obstacles_end_search(const struct obstacles *obstacles, const struct report *report);

#endif
