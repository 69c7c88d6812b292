/* What the files of the tooling of robots share. */
#ifndef PURI_ROBOTS_TOOLING_H
#define PURI_ROBOTS_TOOLING_H

#include "problems/robots/robots_rules.h"
#include "tooling/tooling.h"

extern const struct core robots_core;
extern const struct tooling robots_tooling;
extern const struct mistakes ROBOTS_MISTAKES;

extern const struct shape ROBOTS_SHAPES[];
bool robots_enumerate(uint64_t index, struct arena *arena, void *instance);
bool robots_shrink(struct shrink *shrink, void *instance);

witness_hook robots_witness;
draw_hook robots_draw;

#endif
