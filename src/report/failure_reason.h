/* Why a trial failed, in a sentence or two. */
#ifndef PURI_FAILURE_REASON_H
#define PURI_FAILURE_REASON_H

#include "judge/trial.h"
#include "report/program_facts.h"

/* In the current language, and harmless. */
NEVER_NULL const char *failure_reason(struct program_facts program, const struct trial *trial,
                                      struct arena *arena);

/* N_: for a program that the compiler refuses. */
NEVER_NULL const char *refusal_reason(struct program_facts program);

/* The same in English; Korean has words of its own for the answer and the output. */
puri_error worded_for_output(puri_error objection);

double megabytes_of(size_t bytes);

#endif
