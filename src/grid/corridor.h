/* Walks where there is no choice of way, which needs no search and no marks. */
#ifndef PURI_CORRIDOR_H
#define PURI_CORRIDOR_H

#include "grid.h"

struct corridor_walk {
    puri_cell cell;
    enum direction heading; /* of the step into `cell` */
    uint32_t steps;
};

/* Goes on to a fork, a dead end or the border. The walk must not be on a ring with no fork. */
struct corridor_walk follow_corridor(const puri_grid *grid, char wall, struct corridor_walk walk);

#endif
