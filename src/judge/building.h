/* Compiles programs, and tells a program's mistake from a broken toolchain. Faults are reported
 * here. A command needs no building, and passes straight through. */
#ifndef PURI_BUILDING_H
#define PURI_BUILDING_H

#include "judge/program.h"

/* Builds run side by side, one to a core. */
void build_begin(struct judging *judging, size_t core, struct program *program);

/* A program that does not compile gets its `refusal`; that is still EXIT_DONE. */
enum exit_status build_finish(struct judging *judging, size_t core, struct program *program);

/* To be asked before a program is blamed for not compiling or not starting: can its toolchain build
 * and run an empty program here? No build may be under way, and the runners lose their jobs. */
enum exit_status prove_toolchain(struct judging *judging, const struct program *program);

#endif
