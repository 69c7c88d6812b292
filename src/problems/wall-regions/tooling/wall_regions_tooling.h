/* What the files of wall-regions' tooling share. */
#ifndef PURI_WALL_REGIONS_TOOLING_H
#define PURI_WALL_REGIONS_TOOLING_H

#include "problems/wall-regions/wall_regions_rules.h"
#include "tooling/tooling.h"

extern const struct core wall_regions_core;
extern const struct tooling wall_regions_tooling;
extern const struct mistakes WALL_REGIONS_MISTAKES;

extern const struct shape WALL_REGIONS_SHAPES[];
bool wall_regions_enumerate(uint64_t index, struct arena *arena, void *instance);
bool wall_regions_shrink(struct shrink *shrink, void *instance);

witness_hook wall_regions_witness;
draw_hook wall_regions_draw;

#endif
