/* What can be done with the inputs of a problem that has no description. */
#ifndef PURI_UNDESCRIBED_INPUTS_H
#define PURI_UNDESCRIBED_INPUTS_H

#include "judge/problem.h"

/* Any input is valid, and is respelt only in its line ends. With a validator to vouch for them, its
 * simplifications are those of a description that is drafted from it. */
struct problem undescribed_problem(bool has_validator);

#endif
