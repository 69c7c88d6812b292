/* The last step of every loader but the built-in one, for the tool and the page alike. */
#ifndef PURI_ASSEMBLE_H
#define PURI_ASSEMBLE_H

#include "judge/problem.h"

enum { MOST_SECONDS = 3600, MOST_MEGABYTES = 1 << 20 }; /* that a problem may state */

/* Gives a problem that has its name, stated limits, files and helpers the defaults and abilities
 * that follow from those. The description is optional, and must last as long as the problem. */
void assemble_problem(struct problem *problem, const struct format *format, struct arena *arena);

/* Gives an assembled problem that has no description the inputs of a draft, beside its generators'.
 * They need not be legal. The draft's suite must begin at size 1. */
void adopt_draft(struct problem *problem, const struct format *draft, struct arena *arena);

#endif
