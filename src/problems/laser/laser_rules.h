/* The bounds and the spelling of laser. */
#ifndef PURI_LASER_RULES_H
#define PURI_LASER_RULES_H

#include "grid/grid.h"

enum { LASER_OPEN = '.', LASER_WALL = '*', LASER_TERMINAL = 'C', LASER_LONGEST_SIDE = 100 };

static const struct bound LASER_WIDTH = {
    "W", N_("the width"), .min = 1, .max = LASER_LONGEST_SIDE, .floor = 1, .cap = 3000};

static const struct bound LASER_HEIGHT = {
    "H", N_("the height"), .min = 1, .max = LASER_LONGEST_SIDE, .floor = 1, .cap = 3000};

static const struct grid_format LASER_GRID = {.rows = &LASER_HEIGHT,
                                              .columns = &LASER_WIDTH,
                                              .alphabet = ".*C",
                                              .cell_name = N_("a cell (., * or C)")};

static const char LASER_TERMINALS[] = N_("exactly two terminals (C)");
static const char LASER_UNLINKED[] =
    N_("expected terminals that a beam can link, found them walled off from each other");

#endif
