/* The validators and accepted solutions of a package: puri's own sources, byte for byte. */
#ifndef PURI_PACKAGE_PROGRAMS_H
#define PURI_PACKAGE_PROGRAMS_H

#include "export/staging.h"
#include "judge/problem.h"

void add_core_programs(struct staging *staging, const struct problem *problem);

/* An input validator that carries the description, and puri's sources for reading by one. */
void add_description_validator(struct staging *staging, struct text description);

/* For answers whose blanks matter. */
void add_spacing_validator(struct staging *staging);

#endif
