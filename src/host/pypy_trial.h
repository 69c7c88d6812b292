/* Tries PyPy, if it is installed, on the one input for which CPython was too slow. */
#ifndef PURI_PYPY_TRIAL_H
#define PURI_PYPY_TRIAL_H

#include "host/program.h"
#include "judge/report.h"

/* Sets the program's `pypy`, unless there is no point in trying. */
void try_pypy(struct run_setup *setup, struct program *program, const struct problem *problem,
              const struct report *report);

#endif
