/* The breadth-first search of wall-break, cell by cell over a folded grid. It suits any grid. */
#ifndef PURI_BREAK_WALK_H
#define PURI_BREAK_WALK_H

#include "problems/wall-break/folding.h"

/* Stores the cells on a shortest route, or 0 for none. False if memory has run out. */
bool break_walk(const struct folding *folding, size_t breaks, size_t *length);

#endif
