/* What the files of maze's tooling share. */
#ifndef PURI_MAZE_TOOLING_H
#define PURI_MAZE_TOOLING_H

#include "problems/maze/maze_rules.h"
#include "tooling/tooling.h"

extern const struct core maze_core;
extern const struct tooling maze_tooling;
extern const struct mistakes MAZE_MISTAKES;

extern const struct shape MAZE_SHAPES[];
bool maze_enumerate(uint64_t index, struct arena *arena, void *instance);

witness_hook maze_witness;
draw_hook maze_draw;

#endif
