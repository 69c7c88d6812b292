/* C's and C++'s own steps. */
#ifndef PURI_GNU_H
#define PURI_GNU_H

#include "host/program.h"

/* If the linker has missed a static library. */
bool link_dynamically(struct program *program);

#endif
