/* Finds out which mistake a program makes, from its answers to small probes.
 *
 * Every model of every known mistake starts as a suspect, and is dropped at its first answer that
 * is not the program's. Probes come in rounds, each chosen for the suspects that are left: inputs
 * on which their mistakes show, inputs that tell them apart, and ordinary ones, on which a program
 * that only resembles a model gives itself away. Pairs of mistakes are tried once no single one is
 * left. The choice depends on the answers alone, so it is the same on every run. */
#ifndef PURI_DIAGNOSIS_H
#define PURI_DIAGNOSIS_H

#include "judge/findings.h"
#include "judge/problem.h"

/* For a wrong answer to a problem that has mistakes. The texts are copied. */
NEVER_NULL struct diagnosis *diagnosis_open(const struct problem *problem, struct text input,
                                            struct text expected, struct text output);

/* The next probe of this round; false if the round has no more. */
bool diagnosis_draw(struct diagnosis *diagnosis, struct writer *input);

/* Probes count from 0 in each round, and may be heard in any order, or never. `output` is NULL if
 * the program crashed or hung. */
void diagnosis_hear(struct diagnosis *diagnosis, size_t number, const struct text *output);

/* Weighs what has been heard, and says whether another round would help. */
bool diagnosis_end_round(struct diagnosis *diagnosis);

/* After the end of any round. */
struct findings diagnosis_findings(struct diagnosis *diagnosis);

void diagnosis_close(struct diagnosis *diagnosis);

#endif
