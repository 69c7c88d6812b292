/* The validators and accepted solutions of a package: puri's own sources, byte for byte. */
#ifndef PURI_PACKAGE_PROGRAMS_H
#define PURI_PACKAGE_PROGRAMS_H

#include "export/draft.h"
#include "judge/problem.h"

void add_programs(struct draft *draft, const struct problem *problem);

/* An input validator that carries the description, and puri's sources for reading by one. */
void add_description_validator(struct draft *draft, struct text description);

#endif
