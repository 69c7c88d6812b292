/* One program on one input. */
#ifndef PURI_TRIAL_H
#define PURI_TRIAL_H

#include "judge/doubt.h"
#include "judge/test_case.h"
#include "judge/verdict.h"

/* Start from `{0}`. It can be used for case after case. */
struct trial {
    size_t number;    /* among the cases of its screening, from 0 */
    const char *name; /* the suite's; NULL for any other case */
    struct origin origin;
    enum scale scale;
    uint64_t shapes;
    const struct comparison *comparison; /* as in a test_case */
    struct writer input;
    struct writer expected;
    bool has_users_answer;
    bool has_expected; /* without it, any output passes */

    struct writer output;
    struct writer errors;
    struct run run;
    enum verdict verdict;
    puri_error objection; /* for WA and PE */
    enum doubt doubt;     /* these two say why it is undecided */
    enum actor culprit;
    bool is_confirmed; /* the run was a fresh process's, under the full limits */
};

/* Takes a copy of the case as the trial's input. */
void trial_set_case(struct trial *trial, const struct test_case *test);

/* The same for an input that has been made in place. */
void trial_set_origin(struct trial *trial, const struct problem *problem, struct origin origin);

/* NULL bytes are no answer. */
void trial_set_expected(struct trial *trial, struct text answer);

/* The longest output that is not OLE. */
size_t output_allowance(const struct problem *problem, const struct trial *trial);

/* Copies the outcome, and gives it its verdict. */
void trial_decide(struct trial *trial, const struct problem *problem, struct limits limits,
                  const struct outcome *outcome);

/* Leaves it without a verdict. The culprit's outcome, which is optional, replaces the program's. */
void trial_doubt(struct trial *trial, enum doubt doubt, enum actor culprit,
                 const struct outcome *outcome);

/* By the rule of the trial's own case. */
enum verdict trial_compare(const struct trial *trial, const struct problem *problem,
                           struct text output, puri_error *objection);

static inline bool fail_alike(const struct trial *one, const struct trial *other) {
    return one->verdict == other->verdict && one->doubt == other->doubt &&
           one->culprit == other->culprit;
}

struct outcome outcome_of(const struct trial *trial);

void trial_copy(struct trial *copy, const struct trial *trial);
void trial_swap(struct trial *one, struct trial *other);
void trial_release(struct trial *trial);

#endif
