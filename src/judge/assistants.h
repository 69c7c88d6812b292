/* The programs of a user's own problem, and how a case passes through them: the generator makes its
 * input, the validators and the reference may each declare that illegal, the reference answers it,
 * and the checker rules on an output that differs. A problem may lack any of them, as the 19 do. */
#ifndef PURI_ASSISTANTS_H
#define PURI_ASSISTANTS_H

#include "judge/reference_reach.h"

/* The exit statuses of a package's validators. */
enum { STATUS_ACCEPTS = 42, STATUS_REJECTS = 43 };

/* What any of them may take, unless the reference's reach says less. */
static const struct allowance ASSISTANTS_ALLOWANCE = {60, 60, (size_t)2000 * MEBIBYTE,
                                                      .output = LONGEST_OUTPUT};

/* testlib's validators accept with 0. */
static inline bool validator_accepts(const struct run *run) {
    return run_succeeded(run) || run->exit_status == STATUS_ACCEPTS;
}

static inline bool checker_has_ruled(const struct run *run) {
    return run->exit_status == STATUS_ACCEPTS || run->exit_status == STATUS_REJECTS;
}

/* A run that the user may need to hear of. Its actor is ACTOR_PROGRAM if there has been none. */
struct mishap {
    enum actor actor;
    size_t number;
    const char *name; /* of the case, if it is the suite's */
    struct origin origin;
    struct run run;
    struct writer errors;
    puri_error objection; /* to a generator's input */
};

/* Start with the first two fields and the reach set, and the rest 0. */
struct assistants {
    const struct problem *problem;
    bool can_run_reference_warm;
    struct reference_reach reach;
    size_t warm_answers;
    size_t warm_misses;
    /* The reference has recursed without end on some input, so its overflows are refusals. */
    bool refuses_by_overflow;

    size_t dropped; /* inputs that were declared illegal */
    struct mishap first_drop;
    struct mishap first_unmanaged; /* the reference's */
    struct mishap breakdown;       /* its case has no verdict, and none can be had */
};

/* Where one case stands. */
struct passage {
    enum actor actor; /* who has it, or is next */
    double seconds;   /* that the reference may take */
    bool is_warm;     /* the reference's latest run */
    bool must_run_cold;
    bool has_spared_reference; /* it would have been too slow, and has not been asked */
    uint64_t warm_answer;      /* its fingerprint, while a fresh process is asked the same */
};

enum passage_end {
    PASSAGE_GOES_ON, /* with the passage's actor */
    PASSAGE_DECIDED, /* the trial has its verdict */
    PASSAGE_DROPPED,
    PASSAGE_BROKEN
};

/* For a case that has just been drawn. */
struct passage passage_begin(const struct assistants *assistants, struct trial *trial);

/* Fills in the step of any actor but the judged program. */
void passage_step(const struct assistants *assistants, struct passage *passage,
                  const struct trial *trial, struct step *step);

/* Takes any actor's outcome, the judged program's once the trial has been decided on it. */
enum passage_end passage_hear(struct assistants *assistants, struct passage *passage,
                              struct trial *trial, const struct outcome *outcome);

/* Whether the verdict rests on a warm answer. If so, the passage turns back to have it confirmed.
 */
bool passage_doubts_answer(struct passage *passage, const struct trial *trial);

void assistants_release(struct assistants *assistants);

#endif
