/* What the files of fire-escape's tooling share. */
#ifndef PURI_FIRE_ESCAPE_TOOLING_H
#define PURI_FIRE_ESCAPE_TOOLING_H

#include "problems/fire-escape/fire_escape_rules.h"
#include "tooling/tooling.h"

extern const struct core fire_escape_core;
extern const struct tooling fire_escape_tooling;
extern const struct mistakes FIRE_ESCAPE_MISTAKES;

extern const struct shape FIRE_ESCAPE_SHAPES[];
bool fire_escape_enumerate(uint64_t index, struct arena *arena, void *instance);

witness_hook fire_escape_witness;
draw_hook fire_escape_draw;

#endif
