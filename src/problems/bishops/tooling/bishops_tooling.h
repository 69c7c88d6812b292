/* What the files of the tooling of bishops share. */
#ifndef PURI_BISHOPS_TOOLING_H
#define PURI_BISHOPS_TOOLING_H

#include "problems/bishops/bishops_rules.h"
#include "tooling/tooling.h"

extern const struct core bishops_core;
extern const struct tooling bishops_tooling;
extern const struct mistakes BISHOPS_MISTAKES;

extern const struct shape BISHOPS_SHAPES[];
bool bishops_enumerate(uint64_t index, struct arena *arena, void *instance);

witness_hook bishops_witness;
draw_hook bishops_draw;

#endif
