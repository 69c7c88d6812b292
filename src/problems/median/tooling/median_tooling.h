/* What the files of median's tooling share. */
#ifndef PURI_MEDIAN_TOOLING_H
#define PURI_MEDIAN_TOOLING_H

#include "problems/median/median_rules.h"
#include "tooling/tooling.h"

extern const struct core median_core;
extern const struct tooling median_tooling;
extern const struct mistakes MEDIAN_MISTAKES;

extern const struct shape MEDIAN_SHAPES[];
bool median_enumerate(uint64_t index, struct arena *arena, void *instance);

witness_hook median_witness;
draw_hook median_draw;

#endif
