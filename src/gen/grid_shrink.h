/* The simplifications that grid problems share. Each replaces `*grid` with a changed copy. */
#ifndef PURI_GRID_SHRINK_H
#define PURI_GRID_SHRINK_H

#include "gen/shrink.h"
#include "grid/grid.h"

/* Drops bands of rows or of columns, down to single ones. At least one of each stays. */
bool shrink_grid_sides(struct shrink *shrink, puri_grid *grid);

/* Turns the cells that hold any of `symbols` into `simpler`: all of them, then half, down to each.
 */
bool shrink_grid_cells(struct shrink *shrink, puri_grid *grid, const char *symbols, char simpler);

/* Exchanges a cell that holds one of `marks` with the unmarked one above it or to its left, which
 * often frees a row or a column to be dropped. */
bool shrink_grid_marks(struct shrink *shrink, puri_grid *grid, const char *marks);

#endif
