/* What the files of laser's tooling share. */
#ifndef PURI_LASER_TOOLING_H
#define PURI_LASER_TOOLING_H

#include "problems/laser/laser_rules.h"
#include "tooling/tooling.h"

extern const struct core laser_core;
extern const struct tooling laser_tooling;

extern const struct shape LASER_SHAPES[];
bool laser_enumerate(uint64_t index, struct arena *arena, void *instance);
bool laser_shrink(struct shrink *shrink, void *instance);

json_t *laser_witness_json(const void *instance);
void laser_draw(const void *instance, size_t picture, struct scene *scene);

#endif
