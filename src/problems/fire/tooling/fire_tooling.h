/* What the files of fire's tooling share. */
#ifndef PURI_FIRE_TOOLING_H
#define PURI_FIRE_TOOLING_H

#include "problems/fire/fire_rules.h"
#include "tooling/tooling.h"

extern const struct core fire_core;
extern const struct tooling fire_tooling;
extern const struct mistakes FIRE_MISTAKES;

extern const struct shape FIRE_SHAPES[];
bool fire_enumerate(uint64_t index, struct arena *arena, void *instance);
bool fire_shrink(struct shrink *shrink, void *instance);

witness_hook fire_witness;
size_t fire_count_pictures(const void *instance);
draw_hook fire_draw;

#endif
