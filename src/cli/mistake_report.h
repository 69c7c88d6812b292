/* What `judge` and `hunt` say of why an answer is wrong. */
#ifndef PURI_MISTAKE_REPORT_H
#define PURI_MISTAKE_REPORT_H

#include "judge/problem.h"
#include "judge/report.h"

#include <jansson.h>

/* After an empty line: the mistake and its evidence, or else what the wrong answers have in common
 * and what the failing shape is for. Nothing, where there is nothing to say. */
void print_findings(const struct problem *problem, const struct report *report);

/* `mistake` and `second_mistake`, in English. */
void add_mistake_json(json_t *object, const struct findings *findings);

#endif
