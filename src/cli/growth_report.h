/* What `judge` and `hunt` say of a program that needs too much time or memory. */
#ifndef PURI_GROWTH_REPORT_H
#define PURI_GROWTH_REPORT_H

#include "host/program.h"
#include "judge/report.h"

#include <jansson.h>

/* After an empty line: the cost at each size, what follows from that, and how PyPy fared. Nothing,
 * where nothing was measured. */
void print_growth(const struct problem *problem, const struct program *program,
                  const struct report *report);

/* For TLE and MLE: `growth`, and `pypy` if that was tried. */
void add_growth_json(json_t *object, const struct program *program, const struct report *report);

#endif
