/* The bounds and the spelling of wall-break. */
#ifndef PURI_WALL_BREAK_RULES_H
#define PURI_WALL_BREAK_RULES_H

#include "grid/grid.h"

enum { WALL_BREAK_OPEN = '0', WALL_BREAK_WALL = '1' };
enum { WALL_BREAK_LONGEST_SIDE = 1000, WALL_BREAK_MOST_BREAKS = 10, WALL_BREAK_BREAKS_CAP = 100 };

static const struct bound WALL_BREAK_ROWS = {"N",        N_("the number of rows"),
                                             .min = 1,   .max = WALL_BREAK_LONGEST_SIDE,
                                             .floor = 1, .cap = 1000000};

static const struct bound WALL_BREAK_COLUMNS = {"M",        N_("the number of columns"),
                                                .min = 1,   .max = WALL_BREAK_LONGEST_SIDE,
                                                .floor = 1, .cap = 1000000};

static const struct bound WALL_BREAK_BREAKS = {"K",        N_("the number of breaks"),
                                               .min = 1,   .max = WALL_BREAK_MOST_BREAKS,
                                               .floor = 0, .cap = WALL_BREAK_BREAKS_CAP};

static const struct bound WALL_BREAK_CELLS = {
    "cells",    N_("the number of cells"), .min = 1,        .max = 1000000,
    .floor = 1, .cap = 100000000,          .drawn = 4000000};

static const struct bound WALL_BREAK_STATES = {
    "states",         N_("the number of cells times (K + 1)"),
    .min = 2,         .max = 11000000,
    .floor = 1,       .cap = 1100000000,
    .drawn = 84000000};

static const struct grid_format WALL_BREAK_GRID = {.rows = &WALL_BREAK_ROWS,
                                                   .columns = &WALL_BREAK_COLUMNS,
                                                   .cells = &WALL_BREAK_CELLS,
                                                   .alphabet = "01",
                                                   .cell_name = N_("a cell (0 or 1)")};

static const char WALL_BREAK_CORNER[] = N_("an open cell (0) at the start and at the goal");

struct wall_break_instance {
    puri_grid grid;
    size_t breaks;
};

#endif
