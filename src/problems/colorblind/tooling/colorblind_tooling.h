/* What the files of colorblind's tooling share. */
#ifndef PURI_COLORBLIND_TOOLING_H
#define PURI_COLORBLIND_TOOLING_H

#include "problems/colorblind/colorblind_rules.h"
#include "tooling/tooling.h"

extern const struct core colorblind_core;
extern const struct tooling colorblind_tooling;
extern const struct mistakes COLORBLIND_MISTAKES;

extern const struct shape COLORBLIND_SHAPES[];
bool colorblind_enumerate(uint64_t index, struct arena *arena, void *instance);

witness_hook colorblind_witness;
draw_hook colorblind_draw;

#endif
