/* Runs a program's edits on the known cases, likeliest edit first, until one passes them all.
 *
 * Each meets the counterexample, and then the cases that have most lately stopped an edit, so
 * nearly all are gone after a run or two. One that fails only where the program did is set aside as
 * partial. If none passes, those are weighed, for the best to have a second edit made on top. */
#ifndef PURI_SIEVE_H
#define PURI_SIEVE_H

#include "judge/known_cases.h"
#include "language/edits/switched.h"

/* Start from `{0}`. */
struct sieve {
    struct known_cases *known;
    struct edits edits;
    struct switched switched;
    struct contender *contenders; /* one to an edit */
    size_t first;                 /* none before it is still in the running */
    size_t order[MOST_KNOWN];     /* of the cases */
    size_t ordered;
    size_t built_apart;
    size_t unexplained; /* survivors that have failed, and left no known case */
    const double *now;  /* these two are for the caller to set */
    double long_shots_end;
    size_t lanes;
    size_t searches;
    bool is_weighing;
    bool is_checked;  /* the first search is over */
    bool is_faithful; /* in it, the switched program failed as the program does */

    struct ticket *tickets; /* by their number in the search under way */
    size_t ticket_count;
    struct writer choice;
};

/* The first of the known cases must be the counterexample. */
void sieve_open(struct sieve *sieve, struct known_cases *known, const struct program *program,
                struct text source, struct clues clues);

/* The first runs the switched program without an edit, in each lane. It still needs its deadline.
 */
struct search sieve_search(struct sieve *sieve, size_t lanes);

/* Whether another search is needed before anything can be said. */
bool sieve_is_pending(struct sieve *sieve);

/* The next edit that has passed all, or can be tried only by a build of its own; else NO_EDIT. */
size_t sieve_survivor(struct sieve *sieve);

/* The survivor has failed after all: on a new known case, or with MOST_KNOWN on none. */
void sieve_reject(struct sieve *sieve, size_t edit, size_t known_case);

/* Turns to the partial edits. */
void sieve_weigh(struct sieve *sieve);

/* The one that mends most and breaks nothing, or NO_EDIT. The known failures become its own. */
size_t sieve_take_partial(struct sieve *sieve);

void sieve_close(struct sieve *sieve);

#endif
