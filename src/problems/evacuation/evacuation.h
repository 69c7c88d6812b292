/* The race between a person and a fire for the border of a map, in whatever spelling. */
#ifndef PURI_EVACUATION_H
#define PURI_EVACUATION_H

#include "grid/grid.h"
#include "puri/puri.h"

enum { EVACUATION_OPEN = '.', EVACUATION_WALL = '#' };

/* The contest's sizes, and puri's caps. */
enum {
    EVACUATION_LONGEST_SIDE = 1000,
    EVACUATION_MOST_CELLS = EVACUATION_LONGEST_SIDE * EVACUATION_LONGEST_SIDE,
    EVACUATION_SIDE_CAP = 10000000,
    EVACUATION_CELLS_CAP = 100000000
};

static const struct bound EVACUATION_CELLS = {"cells",
                                              N_("the number of cells"),
                                              .min = 1,
                                              .max = EVACUATION_MOST_CELLS,
                                              .floor = 1,
                                              .cap = EVACUATION_CELLS_CAP,
                                              .drawn = 4LL * EVACUATION_MOST_CELLS};

struct evacuation_format {
    struct grid_format
        grid; /* its alphabet lists open cell, wall, fire and person, in that order */
    char fire;
    char person;
    const char *one_person; /* completes "expected ...": N_("exactly one person (J)") */
};

/* PURI_OK if the map is within the caps, spelt from the alphabet and holds one person. */
puri_status evacuation_check(const puri_grid *map, const struct evacuation_format *format,
                             puri_error *error);

/* Checks the map, and makes a witness for puri_witness_free to release. */
puri_status evacuation_explain(const puri_grid *map, const struct evacuation_format *format,
                               puri_escape_witness **witness, puri_error *error);

/* Finds the border cell with the earliest of these times; false if none is ever reached. */
bool find_nearest_exit(const puri_grid *map, const uint32_t *times, puri_cell *nearest);

#endif
