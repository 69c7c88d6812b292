/* What the files of the tooling of snakes share. */
#ifndef PURI_SNAKES_TOOLING_H
#define PURI_SNAKES_TOOLING_H

#include "problems/snakes/snakes_rules.h"
#include "tooling/tooling.h"

extern const struct core snakes_core;
extern const struct tooling snakes_tooling;
extern const struct mistakes SNAKES_MISTAKES;

extern const struct shape SNAKES_SHAPES[];
bool snakes_enumerate(uint64_t index, struct arena *arena, void *instance);

witness_hook snakes_witness;
draw_hook snakes_draw;

#endif
