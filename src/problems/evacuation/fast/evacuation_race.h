/* The time that evacuation.c finds, in 3 bits for each cell of a large square. */
#ifndef PURI_EVACUATION_RACE_H
#define PURI_EVACUATION_RACE_H

#include "problems/evacuation/evacuation.h"

/* Checks the map, and finds the earliest time of stepping off it, or PURI_NEVER. */
puri_status evacuation_race(const puri_grid *map, const struct evacuation_format *format,
                            uint32_t *time, puri_error *error);

#endif
