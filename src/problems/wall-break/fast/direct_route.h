/* Whether some route steps only right and down. No route is shorter, and most grids have one. */
#ifndef PURI_DIRECT_ROUTE_H
#define PURI_DIRECT_ROUTE_H

#include "grid/fast/bit_rows.h"

/* Unless `route` is NULL, it receives the cells of the route, if any. False if memory has run out.
 */
bool find_direct_route(const struct bit_rows *walls, size_t breaks, struct arena *arena,
                       bool *is_found, puri_cell *route);

#endif
