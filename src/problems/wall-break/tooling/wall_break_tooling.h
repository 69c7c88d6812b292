/* What the files of wall-break's tooling share. */
#ifndef PURI_WALL_BREAK_TOOLING_H
#define PURI_WALL_BREAK_TOOLING_H

#include "problems/wall-break/wall_break_rules.h"
#include "tooling/tooling.h"

extern const struct core wall_break_core;
extern const struct tooling wall_break_tooling;
extern const struct mistakes WALL_BREAK_MISTAKES;

extern const struct shape WALL_BREAK_SHAPES[];
bool wall_break_enumerate(uint64_t index, struct arena *arena, void *instance);
bool wall_break_shrink(struct shrink *shrink, void *instance);

witness_hook wall_break_witness;
draw_hook wall_break_draw;

#endif
