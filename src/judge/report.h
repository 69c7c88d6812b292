/* What is to be judged, and what came of it. */
#ifndef PURI_REPORT_H
#define PURI_REPORT_H

#include "judge/findings.h"
#include "judge/fix.h"
#include "judge/growth.h"
#include "judge/hang.h"
#include "judge/suite.h"
#include "judge/trial.h"
#include "language/program.h"

/* What the problem's own programs are to do where there is no program to judge. */
struct consultation {
    struct text output; /* to be checked in place of a program's; optional */
    bool is_quiet;      /* a helper's failure is only a result, and no trouble */
    bool vets_answers;  /* each is to be as sure as one that a verdict rests on */
    /* Is shown, in order, each case that is not set aside. Its run is the reference's. Optional. */
    void (*keep)(void *context, const struct trial *trial);
    void *context;
};

struct plan {
    const struct problem *problem;
    struct suite *suite; /* without one, the programs are only built */
    bool extends_suite;  /* by suite_make, while the compilers work, unless that has been done */
    /* Each is NULL where the problem lacks it, or it is to take no part. */
    const struct program *programs[ACTOR_COUNT];
    struct consultation consultation;

    /* A hunt has a budget, needs the extended suite, and shrinks the failure that it finds. With 0,
     * the suite is run in its order. */
    double hunt_seconds;
    uint64_t hunt_seed;
    bool shrinks;               /* a suite's failure too; the shrunk input has no name */
    bool runs_every_case;       /* of a suite, even after one has failed */
    const struct text *earlier; /* legal inputs that have failed before, which run first */
    size_t earlier_count;
    double fix_seconds; /* how long to search for a fix after that; optional */

    size_t lanes; /* the runner's */
    /* The runner is no contest's machine. Its times are estimates, so a TLE must be several times
     * over, and a failure counts only once the sanitized variant has met no obstacle on it. */
    bool is_approximate;
};

/* Else it is one question about one input. */
static inline bool gives_verdict(const struct plan *plan) {
    return plan->programs[ACTOR_PROGRAM] || plan->consultation.vets_answers;
}

static inline bool has_answers(const struct plan *plan) {
    return plan->problem->solve || plan->programs[ACTOR_REFERENCE];
}

static inline bool has_layouts_to_choose(const struct plan *plan) {
    return plan->extends_suite && plan->problem->other_layout && plan->programs[ACTOR_PROGRAM] &&
           plan->programs[ACTOR_REFERENCE];
}

/* Beyond those that were saved. */
static inline bool makes_answered_inputs(const struct plan *plan) {
    return has_answers(plan) && plan->suite->enumeration.problem &&
           (plan->problem->shapes->name || plan->problem->enumerates_all) &&
           !plan->problem->has_unrun_validator;
}

enum phase {
    PHASE_BUILD,
    PHASE_CHOOSE_LAYOUT,
    PHASE_EXAMPLES,
    PHASE_SCREEN,
    PHASE_TEST_CHECKER,
    PHASE_SANITIZE,
    PHASE_SHRINK,
    PHASE_DIAGNOSE,
    PHASE_MEASURE,
    PHASE_INVESTIGATE,
    PHASE_SYMPTOMS,
    PHASE_FIX, /* by then the rest of the report is complete */
    PHASE_DONE
};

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

/* How a program that is too slow fares on the same input in its language's faster runtime. */
struct faster_run {
    bool was_run;
    enum verdict verdict; /* TLE if it was stopped, even before the limit */
    double seconds;
};

struct case_result {
    bool is_known;
    enum verdict verdict;
    struct run run;
};

struct report {
    enum phase phase;
    bool is_stopped; /* by the user; then AC is no verdict */
    enum verdict verdict;

    /* The case that shows the verdict, from a fresh process under the full limits. Its own verdict
     * is AC if there is none. It differs from the report's for a hidden bug, and where a package's
     * format has no MLE. For CE it has only the compiler's messages, as its errors. */
    struct trial failure;
    /* The failure is the sanitized variant's, and the program itself passed everything. A hunt
     * calls that RE, and a suite AC. */
    bool is_hidden_bug;
    bool rests_on_guess; /* the input is legal only by a description that has guesses */
    const struct guess
        *broken_pattern;    /* or, with that, what the examples keep to and it does not */
    struct origin found_at; /* the failure's, before it was shrunk */
    size_t shrink_runs;
    enum shrinking_end shrinking;

    struct cause cause;       /* of the failure, in the culprit's source if there is no verdict */
    struct text printed;      /* by a function, on the input that it failed on */
    struct findings findings; /* of a wrong answer */
    struct growth growth;     /* after a TLE or an MLE */
    struct faster_run faster;
    struct hang hang; /* known before the verdict is */
    struct fix fix;

    size_t passed;               /* before the first failure, unless every case is run */
    struct case_result *results; /* then one for each of the suite's; else NULL */
    struct coverage coverage;
    bool is_exhaustive;  /* every legal input has passed */
    double peak_seconds; /* of fresh processes */
    size_t peak_memory;
    double seconds; /* since the programs were built */

    size_t set_aside[DOUBT_COUNT];    /* cases that had no verdict, by the reason */
    size_t broken;                    /* those of them on which the reference crashed or hung */
    struct writer why_illegal;        /* what was said of the first input that was declared so */
    bool accepts_with_0[ACTOR_COUNT]; /* a validator does, as testlib's do */

    puri_error fault; /* a description's or a shape's, which voids the rest; else PURI_OK */
    struct arena arena;
};

/* The program is rejected, by a case or by its compiler. */
static inline bool report_has_failure(const struct report *report) {
    return report->verdict != VERDICT_AC && report->verdict != VERDICT_UNDECIDED;
}

static inline bool has_counterexample(const struct report *report) {
    return report_has_failure(report) && report->verdict != VERDICT_CE;
}

/* As a program for another problem would: on the example, or where a problem has none of its own,
 * within the first few cases. */
static inline bool has_failed_at_once(const struct problem *problem, const struct report *report) {
    enum { FIRST_FEW = 3 };
    return has_counterexample(report) &&
           (problem->example ? report->passed == 0 && is_example(&report->found_at)
                             : report->passed < FIRST_FEW);
}

static inline size_t report_count_set_aside(const struct report *report) {
    size_t count = 0;
    for (size_t doubt = 0; doubt < DOUBT_COUNT; doubt++) {
        count += report->set_aside[doubt];
    }
    return count;
}

static inline void report_release(struct report *report) {
    trial_release(&report->failure);
    writer_release(&report->hang.input);
    writer_release(&report->why_illegal);
    arena_release(&report->arena);
}

#endif
