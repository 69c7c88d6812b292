/* A judging goes through the phases that judging.c lists. Each is a series of searches on the one
 * screening, so a new phase is a source of cases and a rule for what counts as a failure. */
#ifndef PURI_PHASE_H
#define PURI_PHASE_H

#include "judge/report.h"
#include "judge/screening.h"

enum { LENGTH_CLASSES = 32 };

/* Of the cases that passed. */
struct pace {
    double slowest[LENGTH_CLASSES]; /* processor time, by the bits in the input's length */
    double quickest;                /* on the wall clock */
};

static inline size_t length_class(size_t length) {
    size_t bits = 0;
    while (bits + 1 < LENGTH_CLASSES && length >> bits != 0) {
        bits++;
    }
    return bits;
}

/* What the phases share. */
struct judging {
    struct plan plan;
    struct report *report;
    struct builds builds;
    struct screening screening;
    double now;
    double started; /* the budget, once the programs were built */
    struct pace pace;
    struct trial first_failure; /* before it was shrunk, if a fix is to be sought */
    void *state;                /* the current phase's own, which begins as zeros */
};

struct phase_steps {
    size_t state_size;
    /* Each says whether it has begun a search. If not, the phase is over. */
    bool (*begin)(struct judging *judging);
    bool (*advance)(struct judging *judging); /* after each search */
    void (*release)(void *state);             /* optional */
};

extern const struct phase_steps PREPARATION_PHASE, LAYOUT_CHOICE_PHASE, EXAMPLES_PHASE,
    FIRST_SEARCH_PHASE, CHECKER_TEST_PHASE, SANITIZING_PHASE, SHRINKING_PHASE, PROBING_PHASE,
    MEASURING_PHASE, INVESTIGATION_PHASE, SYMPTOM_PHASE, FIXING_PHASE;

static inline bool can_run_warm(const struct judging *judging) {
    return judging->builds.of[ACTOR_PROGRAM][VARIANT_PLAIN].can_run_warm;
}

/* Makes the trial the report's failure, and its verdict the report's. */
static inline void conclude_with(struct judging *judging, struct trial *trial) {
    if (judging->plan.fix_seconds != 0) {
        trial_copy(&judging->first_failure, trial);
    }
    trial_swap(&judging->report->failure, trial);
    judging->report->verdict = judging->report->failure.verdict;
    judging->report->found_at = judging->report->failure.origin;
}

#endif
