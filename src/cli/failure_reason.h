/* Why a trial failed, in a sentence or two. */
#ifndef PURI_FAILURE_REASON_H
#define PURI_FAILURE_REASON_H

#include "judge/trial.h"
#include "run/program.h"

/* In the current language, and harmless. */
NEVER_NULL const char *failure_reason(const struct program *program, const struct trial *trial,
                                      struct arena *arena);

double megabytes_of(size_t bytes);

#endif
