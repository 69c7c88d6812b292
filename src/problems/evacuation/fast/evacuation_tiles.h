/* Turns the map of an evacuation into tiles and two waves, in one pass that also checks it. */
#ifndef PURI_EVACUATION_TILES_H
#define PURI_EVACUATION_TILES_H

#include "problems/evacuation/evacuation.h"
#include "problems/evacuation/fast/wave.h"

struct race {
    const puri_grid *map;
    struct tiles tiles;
    struct wave fire;
    struct wave person;
    puri_cell start;
    bool has_exit; /* an open cell on the border */
};

/* Takes a map within the caps and at least 3 by 3. Fails as evacuation_check does, or for lack of
 * memory. */
puri_status race_open(struct race *race, const puri_grid *map,
                      const struct evacuation_format *format, struct arena *arena,
                      puri_error *error);

#endif
