/* Shows the race on one map of an evacuation, in any spelling. */
#ifndef PURI_EVACUATION_PICTURE_H
#define PURI_EVACUATION_PICTURE_H

#include "problems/evacuation/evacuation.h"
#include "scene/scene.h"
#include "tooling/witness_sink.h"

void evacuation_witness(const puri_grid *map, const struct evacuation_format *format,
                        struct witness_sink *sink);

/* `unit` is a format that spells a time, from %zu. */
void draw_evacuation(const puri_grid *map, const struct evacuation_format *format, const char *unit,
                     struct scene *scene);

#endif
