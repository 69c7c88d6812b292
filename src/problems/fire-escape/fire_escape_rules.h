/* The bounds and the spelling of fire-escape. */
#ifndef PURI_FIRE_ESCAPE_RULES_H
#define PURI_FIRE_ESCAPE_RULES_H

#include "problems/evacuation/evacuation.h"

static const struct bound FIRE_ESCAPE_ROWS = {"R",        N_("the number of rows"),
                                              .min = 1,   .max = EVACUATION_LONGEST_SIDE,
                                              .floor = 1, .cap = EVACUATION_SIDE_CAP};

static const struct bound FIRE_ESCAPE_COLUMNS = {"C",        N_("the number of columns"),
                                                 .min = 1,   .max = EVACUATION_LONGEST_SIDE,
                                                 .floor = 1, .cap = EVACUATION_SIDE_CAP};

static const struct evacuation_format FIRE_ESCAPE_MAZE = {
    .grid = {.rows = &FIRE_ESCAPE_ROWS,
             .columns = &FIRE_ESCAPE_COLUMNS,
             .cells = &EVACUATION_CELLS,
             .alphabet = ".#FJ",
             .cell_name = N_("a cell (., #, F or J)")},
    .fire = 'F',
    .person = 'J',
    .one_person = N_("exactly one person (J)")};

#endif
