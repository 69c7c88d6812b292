/* A description for a curated problem, which has none. It is drafted from the problem's own inputs,
 * with the validator in place of a statement: that names the bounds when a value is far outside
 * them, and shows which of the inputs' patterns are rules. The draft only proposes inputs, tiny and
 * extreme ones among them: the validator still decides which are legal. */
#ifndef PURI_FITTED_DRAFT_H
#define PURI_FITTED_DRAFT_H

#include "format/format.h"
#include "host/run_setup.h"

/* Start from `{0}`. */
struct fitted_problem {
    struct problem problem;
    struct format *format;
    struct arena arena;
};

/* Turns a running setup to a copy of its problem that has such a draft, if one is found. Trouble
 * is reported here. */
enum exit_status fit_draft(struct run_setup *setup, struct fitted_problem *fitted);

void fitted_problem_release(struct fitted_problem *fitted);

#endif
