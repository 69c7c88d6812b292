/* What judging asks of a runner. */
#ifndef PURI_STEP_H
#define PURI_STEP_H

#include "language/run.h"

#include <stdint.h>

enum { MOST_GENERATORS = 16, MOST_VALIDATORS = 16 };

/* Whose run it is. All but the first belong to a user's own problem, and a case meets them in this
 * order, the judged program coming before the checker. */
enum actor {
    ACTOR_PROGRAM,
    ACTOR_GENERATOR, /* its input is a seed, to be passed as its argument */
    ACTOR_LAST_GENERATOR = ACTOR_GENERATOR + MOST_GENERATORS - 1,
    ACTOR_VALIDATOR,
    ACTOR_LAST_VALIDATOR = ACTOR_VALIDATOR + MOST_VALIDATORS - 1, /* a package may have several */
    ACTOR_REFERENCE,
    ACTOR_CHECKER,          /* as a package's output validator; its output is its message */
    ACTOR_SECOND_REFERENCE, /* no case meets it: it is built and asked only to confirm a failure */
    ACTOR_COUNT
};

static inline bool is_generator(enum actor actor) {
    return actor >= ACTOR_GENERATOR && actor <= ACTOR_LAST_GENERATOR;
}

static inline bool is_validator(enum actor actor) {
    return actor >= ACTOR_VALIDATOR && actor <= ACTOR_LAST_VALIDATOR;
}

static inline enum actor first_of_its_kind(enum actor actor) {
    return is_generator(actor)               ? ACTOR_GENERATOR
           : is_validator(actor)             ? ACTOR_VALIDATOR
           : actor == ACTOR_SECOND_REFERENCE ? ACTOR_REFERENCE
                                             : actor;
}

enum step_kind { STEP_BUILD, STEP_RUN, STEP_CANCEL, STEP_WAIT, STEP_DONE };

/* A lane holds one run at a time, of a variant that has been built. Every run, cancelled or not,
 * is reported exactly once. A build takes no lane, but there are no more of them than lanes. */
struct step {
    enum step_kind kind;
    size_t lane;
    enum actor actor;
    enum variant variant;
    struct text source; /* of a variant that has its own, for its build */
    struct text choice; /* what CHOICE_FILE is to hold, unless its bytes are NULL */
    struct text input;
    struct text case_input; /* these two are a checker's files */
    struct text case_answer;
    const char *const *arguments; /* in place of the helper's own; optional */
    struct allowance allowance;
    uint32_t seed; /* for a runtime that scatters its hash tables */
    bool is_warm;  /* it is to run in an interpreter that is kept from case to case */
    double until;  /* when a wait ends even if no run has; it may be past, or INFINITY */
};

struct build_outcome {
    enum actor actor;
    enum variant variant;
    const struct program *program; /* it may have been refused; NULL if it cannot be had here */
    bool can_run_warm;
    enum obstacle obstacle; /* with one, the contest's compiler may well accept it */
    double handicap;        /* how many times longer than others it may need on this runner; or 0 */
};

#endif
