/* The race of evacuation.h, run cell by cell so that every time is kept. */
#ifndef PURI_EVACUATION_WITNESS_H
#define PURI_EVACUATION_WITNESS_H

#include "problems/evacuation/evacuation.h"

/* Checks the map, and makes a witness for puri_witness_free to release. */
puri_status evacuation_explain(const puri_grid *map, const struct evacuation_format *format,
                               puri_escape_witness **witness, puri_error *error);

/* Finds the border cell with the earliest of these times; false if none is ever reached. */
bool find_nearest_exit(const puri_grid *map, const uint32_t *times, puri_cell *nearest);

#endif
