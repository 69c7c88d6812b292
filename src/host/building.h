/* Compiles programs. Faults are reported here. A command needs no building, and passes through. */
#ifndef PURI_BUILDING_H
#define PURI_BUILDING_H

#include "host/program.h"

/* Builds run side by side, one to a core. */
void build_begin(struct run_setup *setup, size_t core, struct program *program);

/* A program that does not compile gets its `refusal`; that is still EXIT_DONE. */
enum exit_status build_finish(struct run_setup *setup, size_t core, struct program *program);

/* Makes it and builds it, while no other build is under way. Whether it can now run. */
bool build_variant(struct run_setup *setup, const struct program *like, enum variant variant,
                   struct program *program);

#endif
