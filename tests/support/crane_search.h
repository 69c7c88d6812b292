/* The twin of the crane solver: breadth-first search over every state of a short row. */
#ifndef PURI_CRANE_SEARCH_H
#define PURI_CRANE_SEARCH_H

#include <stddef.h>

/* Compares the solver with the search on every legal row of that many boxes, at most 6, and returns
 * how many rows there were, with BC and CB counted as one. */
size_t compare_crane_with_search(size_t boxes);

#endif
