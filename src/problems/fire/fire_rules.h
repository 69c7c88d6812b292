/* The bounds and the spelling of fire. */
#ifndef PURI_FIRE_RULES_H
#define PURI_FIRE_RULES_H

#include "problems/evacuation/evacuation.h"

enum { FIRE_MOST_CASES = 100 };

static const struct bound FIRE_CASES = {
    "t", N_("the number of cases"), .min = 1, .max = FIRE_MOST_CASES, .floor = 1, .cap = 1000000};

static const struct bound FIRE_WIDTH = {"w",        N_("the width"),
                                        .min = 1,   .max = EVACUATION_LONGEST_SIDE,
                                        .floor = 1, .cap = EVACUATION_SIDE_CAP};

static const struct bound FIRE_HEIGHT = {"h",        N_("the height"),
                                         .min = 1,   .max = EVACUATION_LONGEST_SIDE,
                                         .floor = 1, .cap = EVACUATION_SIDE_CAP};

/* The contest sets no total, so its range here is that of every map at full size. */
static const struct bound FIRE_TOTAL_CELLS = {
    "total",    N_("the number of cells in all maps"),
    .min = 1,   .max = (long long)FIRE_MOST_CASES * EVACUATION_MOST_CELLS,
    .floor = 1, .cap = 1000000000};

static const struct evacuation_format FIRE_MAP = {
    .grid = {.rows = &FIRE_HEIGHT,
             .columns = &FIRE_WIDTH,
             .cells = &EVACUATION_CELLS,
             .alphabet = ".#*@",
             .cell_name = N_("a cell (., #, * or @)")},
    .fire = '*',
    .person = '@',
    .one_person = N_("exactly one person (@)")};

struct fire_instance {
    size_t count;
    const puri_grid *maps;
};

#endif
