/* The cells of a grid that its rules fix. */
#ifndef PURI_GRID_CHECK_H
#define PURI_GRID_CHECK_H

#include "format/parse/description.h"

/* The constant that the corners, the border or the diagonal put in a cell, or NULL. */
const struct expression *fixed_value(const struct grid_rules *rules, size_t rows, size_t columns,
                                     size_t row, size_t column);

/* Sets them in a grid of letters, and returns the first that this changed, or SIZE_MAX. */
size_t fix_cells(const struct grid_rules *rules, char *cells, size_t rows, size_t columns);

#endif
