/* Judging on a runner that is no contest's machine. */
#ifndef PURI_OBSTACLES_H
#define PURI_OBSTACLES_H

#include "judge/trial.h"

enum { TINY_BYTES = 500 };

/* Whether no sound program could need long, or a deep stack, for the case. */
bool is_tiny(const struct problem *problem, const struct trial *trial);

/* How long a run must take by a rough clock for it to be surely over the limit. */
double seconds_with_leeway(const struct problem *problem, const struct trial *trial, double limit);

/* Stretches the allowance of a program that the runner runs badly. Returns the most that its run
 * counts as, if that ends: too close to tell. */
double grant_handicap(double handicap, struct allowance *allowance);

/* Whether a run that passed by a rough clock might not have by the contest's. */
bool is_close_call(const struct trial *trial, double limit);

#endif
