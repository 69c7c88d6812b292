/* The cells of a grid that its rules fix. */
#ifndef PURI_GRID_CHECK_H
#define PURI_GRID_CHECK_H

#include "format/parse/description.h"

/* Sets them, and returns the first that this changed, or SIZE_MAX. */
size_t fix_cells(const struct grid_rules *rules, char *cells, size_t rows, size_t columns);

#endif
