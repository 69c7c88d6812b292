/* The bounds and the spelling of maze. */
#ifndef PURI_MAZE_RULES_H
#define PURI_MAZE_RULES_H

#include "grid/grid.h"

enum { MAZE_BLACK = '0', MAZE_WHITE = '1', MAZE_LONGEST_SIDE = 50 };

static const struct bound MAZE_SIDE = {
    "n", N_("the side of the grid"), .min = 1, .max = MAZE_LONGEST_SIDE, .floor = 1, .cap = 3000};

static const struct grid_format MAZE_GRID = {.rows = &MAZE_SIDE,
                                             .columns = &MAZE_SIDE,
                                             .alphabet = "01",
                                             .cell_name = N_("a room (0 or 1)")};

static const char MAZE_CORNER[] = N_("a white room (1) at the start and at the goal");

#endif
