/* Walks where there is no choice of way, which needs no search and no marks. */
#ifndef PURI_CORRIDOR_H
#define PURI_CORRIDOR_H

#include "grid/grid.h"

struct walker {
    puri_cell cell;
    enum direction heading; /* of the step into `cell` */
};

/* Takes up to `limit` steps, stopping at a fork, a dead end or the border. Returns how many. */
size_t follow_corridor(const puri_grid *grid, char wall, struct walker *walker, size_t limit);

#endif
