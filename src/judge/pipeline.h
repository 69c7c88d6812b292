/* How a case passes through a problem's helper programs: the generator makes its input, the
 * validators and the reference may each declare that illegal, the reference answers it, and the
 * checker rules on the output. A problem may lack any of them, as the 19 do. A helper that fails
 * leaves the case undecided. */
#ifndef PURI_PIPELINE_H
#define PURI_PIPELINE_H

#include "judge/answer_habits.h"
#include "judge/reference_reach.h"
#include "judge/report.h"

/* The exit statuses of a package's validators. */
enum { STATUS_ACCEPTS = 42, STATUS_REJECTS = 43 };

/* What any of them may take, unless the reference's reach says less. */
static const struct allowance HELPERS_ALLOWANCE = {60, 60, (size_t)2000 * MEBIBYTE,
                                                   .output = LONGEST_OUTPUT};

static inline bool checker_has_ruled(const struct run *run) {
    return run->exit_status == STATUS_ACCEPTS || run->exit_status == STATUS_REJECTS;
}

/* What has been learnt of the helpers so far. */
struct helpers {
    const struct plan *plan;
    struct reference_reach reach;
    struct answer_habits habits;
    bool can_run_reference_warm;
    size_t warm_answers;
    size_t warm_failures;
    size_t cold_illegal;
    size_t cold_crashes;
    bool accepts_with_0[ACTOR_COUNT];

    size_t generated;
    size_t changes; /* from one generated input to the next */
    long long last_generated;
};

/* Where one case stands. */
struct pipeline {
    enum actor actor; /* who has it, or is next */
    double seconds;   /* that the reference may take */
    bool is_warm;     /* the reference's latest run */
    bool must_run_cold;
    bool spares_reference;
    bool has_spared_reference; /* it would have been too slow, and has not been fully asked */
    bool has_run;              /* the judged program has */
    long long warm_answer;     /* its hash, while a fresh process is asked the same */
    struct run answering;      /* the reference's run */
};

/* For a case that has just been drawn. A reference that is spared is asked only after a failure. */
struct pipeline pipeline_begin(struct helpers *helpers, struct trial *trial, bool spares_reference);

/* Fills in the step of any actor but the judged program. */
void pipeline_step(const struct helpers *helpers, struct pipeline *pipeline,
                   const struct trial *trial, struct step *step);

/* The step in which the checker rules on an output. */
void checker_step(const struct trial *trial, struct text output, struct step *step);

/* Gives the ruling of a testlib checker the status and the message that a package's validator
 * would. A checker's own failure gets a status that is no ruling. */
void translate_testlib_ruling(const struct program *checker, struct outcome *outcome);

/* Takes any actor's outcome, the judged program's once the trial has been decided on it. True if
 * the trial has its verdict or its doubt; else the pipeline's actor is next. */
bool pipeline_hear(struct helpers *helpers, struct pipeline *pipeline, struct trial *trial,
                   const struct outcome *outcome);

/* Turns back, to have a fresh process confirm the answer that the reference gave warm. */
void pipeline_confirm_answer(struct pipeline *pipeline, const struct trial *trial);

/* Whether the generator seems to ignore its seed. One that has few inputs still changes often. */
bool is_generator_monotonous(const struct helpers *helpers);

#endif
