/* The search of wall-break in order of detour, 32 cells at a step. It suits open country. */
#ifndef PURI_BREAK_SWEEP_H
#define PURI_BREAK_SWEEP_H

#include "grid/grid.h"

enum sweep_outcome {
    SWEEP_SETTLED,
    SWEEP_GIVEN_UP, /* its steps gain so few cells that going cell by cell would be faster */
    SWEEP_NO_MEMORY
};

/* With SWEEP_SETTLED it stores the cells on a shortest route, or 0 for none. The grid has at least
 * two cells. `patience` is how many steps it may lose against going cell by cell. */
enum sweep_outcome break_sweep(const puri_grid *grid, size_t breaks, size_t patience,
                               size_t *length);

#endif
