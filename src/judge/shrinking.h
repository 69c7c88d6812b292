/* From the first failure to the smallest that can be found.
 *
 * The search takes shortcuts: it believes warm failures, and takes a run for a hang long before the
 * limit. So what it arrives at replaces the report's failure only once it has failed in a fresh
 * process under the full limits. If it does not, the search is made once more, with more care. */
#ifndef PURI_SHRINKING_H
#define PURI_SHRINKING_H

#include "judge/first_search.h"
#include "judge/reduction.h"

enum shrinking_task {
    TASK_LOOK_FIRST,
    TASK_REDUCE,
    TASK_LOOK_AGAIN,
    TASK_REDUCE_OTHER,
    TASK_CONFIRM
};

/* Start from `{0}`. */
struct shrinking {
    const struct plan *plan;
    const struct pace *pace;
    struct report *report;
    struct screening *screening;
    double budget_end; /* a suite has no budget, and shrinks in overtime alone */
    double deadline;   /* of the first reduction */
    double looks_end;

    enum shrinking_task task;
    bool is_careful;
    double least_cutoff;
    struct reduction reduction;
    struct trial best;
    struct origin best_origin;

    size_t looks;
    size_t draws_left;
    struct fresh_cases fresh;
    struct trial other;
    struct origin other_origin;
};

/* Each returns true if it has begun a search on the screening, and false once the report is final.
 */
bool shrinking_begin(struct shrinking *shrinking, const struct first_search *first,
                     struct screening *screening, double now);
bool shrinking_advance(struct shrinking *shrinking, double now);

void shrinking_release(struct shrinking *shrinking);

#endif
