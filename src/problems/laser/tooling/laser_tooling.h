/* What the files of laser's tooling share. */
#ifndef PURI_LASER_TOOLING_H
#define PURI_LASER_TOOLING_H

#include "problems/laser/laser_rules.h"
#include "tooling/tooling.h"

extern const struct core laser_core;
extern const struct tooling laser_tooling;
extern const struct mistakes LASER_MISTAKES;

extern const struct shape LASER_SHAPES[];
bool laser_enumerate(uint64_t index, struct arena *arena, void *instance);

witness_hook laser_witness;
draw_hook laser_draw;

#endif
