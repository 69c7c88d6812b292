/* What is to be judged, and what came of it. */
#ifndef PURI_REPORT_H
#define PURI_REPORT_H

#include "judge/assistants.h"
#include "judge/findings.h"
#include "judge/growth.h"
#include "judge/suite.h"
#include "judge/trial.h"

struct plan {
    const struct problem *problem;
    const struct suite *suite;
    struct limits limits;
    /* A hunt has a budget, needs the problem's own suite, and shrinks the failure that it finds.
     * With 0, the suite is run in its order. */
    double hunt_seconds;
    uint64_t hunt_seed;
    size_t lanes; /* the runner's */
    bool can_run_warm;
    bool can_run_reference_warm;
    bool shrinks; /* a suite's failure too; the shrunk input has no name */
    /* The runner's times are only estimates of the contest's, so a TLE must be several times over.
     */
    bool has_rough_clock;
    const struct text *earlier; /* legal inputs that have failed before, which run first */
    size_t earlier_count;
};

enum phase { PHASE_SCREEN, PHASE_SHRINK, PHASE_DIAGNOSE, PHASE_MEASURE, PHASE_DONE };

enum shrinking_end {
    SHRINKING_FINISHED,   /* no single simplification fails in the same way */
    SHRINKING_CUT_SHORT,  /* by its deadline */
    SHRINKING_IMPOSSIBLE, /* the problem has no simplifications: it is the shortest seen */
    SHRINKING_FRUITLESS   /* the program is slow rather than stuck, or does not fail twice alike */
};

/* Of the cases that passed. */
struct coverage {
    size_t suite_cases;
    size_t shapes;
    size_t largest_size;
    size_t unanswered; /* cases with no answer to compare, on which only crashes and limits count */
};

struct report {
    enum phase phase;
    size_t passed; /* before the first failure */
    struct coverage coverage;
    bool is_exhaustive;  /* every legal input has passed */
    double peak_seconds; /* of fresh processes */
    size_t peak_memory;
    double seconds;

    /* Its verdict is AC if nothing failed. Any other is a fresh process's, under the full limits.
     */
    struct trial failure;
    struct origin found_at; /* the failure's, before it was shrunk */
    size_t shrink_runs;
    enum shrinking_end shrinking;
    struct findings findings; /* of a wrong answer */
    struct growth growth;     /* after a TLE or an MLE */

    size_t unjudged;         /* cases that met an obstacle, or were left out as likely to */
    struct trial obstructed; /* the shortest that met one */

    size_t dropped;              /* inputs that an assistant declared illegal */
    struct writer first_refusal; /* what it said of the first */
    /* Voids the rest: an assistant broke down, refused nearly all inputs, or answered none. */
    struct mishap mishap;
    bool were_nearly_all_dropped;
    puri_error fault; /* a generator's, which voids the rest; else its status is PURI_OK */
};

static inline bool report_has_failure(const struct report *report) {
    return report->failure.verdict != VERDICT_AC;
}

static inline void report_release(struct report *report) {
    trial_release(&report->failure);
    trial_release(&report->obstructed);
    writer_release(&report->first_refusal);
    writer_release(&report->mishap.errors);
}

#endif
