/* The breadth-first search of wall-break, cell by cell over a folded grid. It suits any grid. */
#ifndef PURI_BREAK_WALK_H
#define PURI_BREAK_WALK_H

#include "problems/wall-break/fast/folding.h"

/* Stores the cells on a shortest route, or 0 for none. Called again with that `*length`, it can
 * fill `route`, which is otherwise NULL. False if memory has run out. */
bool break_walk(const struct folding *folding, size_t breaks, size_t *length, puri_cell *route);

#endif
