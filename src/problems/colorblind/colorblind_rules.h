/* The bounds and the spelling of colorblind. */
#ifndef PURI_COLORBLIND_RULES_H
#define PURI_COLORBLIND_RULES_H

#include "grid/grid.h"

enum { COLORBLIND_RED = 'R', COLORBLIND_GREEN = 'G', COLORBLIND_BLUE = 'B' };
enum { COLORBLIND_LONGEST_SIDE = 100 };

static const struct bound COLORBLIND_SIDE = {"N",        N_("the side of the grid"),
                                             .min = 1,   .max = COLORBLIND_LONGEST_SIDE,
                                             .floor = 1, .cap = 5000};

static const struct grid_format COLORBLIND_GRID = {.rows = &COLORBLIND_SIDE,
                                                   .columns = &COLORBLIND_SIDE,
                                                   .alphabet = "RGB",
                                                   .cell_name = N_("a colour (R, G or B)")};

#endif
