/* The bounds and the spelling of wall-regions. */
#ifndef PURI_WALL_REGIONS_RULES_H
#define PURI_WALL_REGIONS_RULES_H

#include "grid/grid.h"

enum { WALL_REGIONS_OPEN = '0', WALL_REGIONS_WALL = '1' };
enum { WALL_REGIONS_LONGEST_SIDE = 1000, WALL_REGIONS_MOST_CELLS = 100000000 };

static const struct bound WALL_REGIONS_ROWS = {"N",        N_("the number of rows"),
                                               .min = 1,   .max = WALL_REGIONS_LONGEST_SIDE,
                                               .floor = 1, .cap = 1000000};

static const struct bound WALL_REGIONS_COLUMNS = {"M",        N_("the number of columns"),
                                                  .min = 1,   .max = WALL_REGIONS_LONGEST_SIDE,
                                                  .floor = 1, .cap = 1000000};

static const struct bound WALL_REGIONS_CELLS = {
    "cells",    N_("the number of cells"),      .min = 1,        .max = 1000000,
    .floor = 1, .cap = WALL_REGIONS_MOST_CELLS, .drawn = 4000000};

static const struct grid_format WALL_REGIONS_GRID = {.rows = &WALL_REGIONS_ROWS,
                                                     .columns = &WALL_REGIONS_COLUMNS,
                                                     .cells = &WALL_REGIONS_CELLS,
                                                     .alphabet = "01",
                                                     .cell_name = N_("a cell (0 or 1)")};

#endif
