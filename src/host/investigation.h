/* Finds out why a program failed, where need be by building and running a variant of it on the
 * failing input. No verdict depends on this, and a variant that shows nothing is not mentioned. */
#ifndef PURI_INVESTIGATION_H
#define PURI_INVESTIGATION_H

#include "host/program.h"
#include "judge/trial.h"

/* Sets the program's `cause`, and what it `printed` if it is a function. */
void investigate_failure(struct run_setup *setup, struct program *program,
                         const struct trial *failure);

/* Sets the `cause` of a program that did not compile. */
void investigate_refusal(struct run_setup *setup, struct program *program);

#endif
