/* What the files of sushi's tooling share. */
#ifndef PURI_SUSHI_TOOLING_H
#define PURI_SUSHI_TOOLING_H

#include "problems/sushi/sushi_rules.h"
#include "puri/sushi.h"
#include "tooling/tooling.h"

extern const struct core sushi_core;
extern const struct tooling sushi_tooling;
extern const struct mistakes SUSHI_MISTAKES;

extern const struct shape SUSHI_SHAPES[];
bool sushi_enumerate(uint64_t index, struct arena *arena, void *instance);

witness_hook sushi_witness;
draw_hook sushi_draw;

#endif
