/* The bounds and the spelling of bishops. */
#ifndef PURI_BISHOPS_RULES_H
#define PURI_BISHOPS_RULES_H

#include "grid/grid.h"

enum { BISHOPS_FORBIDDEN = '0', BISHOPS_USABLE = '1', BISHOPS_LONGEST_SIDE = 10 };

enum { BISHOPS_RISING = '/', BISHOPS_FALLING = '\\' };

static const struct bound BISHOPS_SIDE = {"n",         N_("the side of the board"),
                                          .min = 1,    .max = BISHOPS_LONGEST_SIDE,
                                          .floor = 1,  .cap = 1000,
                                          .drawn = 100};

static const struct grid_format BISHOPS_BOARD = {.rows = &BISHOPS_SIDE,
                                                 .columns = &BISHOPS_SIDE,
                                                 .alphabet = "01",
                                                 .cell_name = N_("a square (0 or 1)")};

#endif
