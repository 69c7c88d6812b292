/* The validators and accepted solutions of a package: puri's own sources, byte for byte. */
#ifndef PURI_PACKAGE_PROGRAMS_H
#define PURI_PACKAGE_PROGRAMS_H

#include "export/draft.h"
#include "tooling/tooling.h"

void add_programs(struct draft *draft, const struct tooling *problem);

#endif
