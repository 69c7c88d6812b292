/* Grids as text: one word to a row or, except in the contest's layout, one word to a cell. */
#ifndef PURI_GRID_TEXT_H
#define PURI_GRID_TEXT_H

#include "base/reader.h"
#include "base/writer.h"
#include "grid/grid.h"

/* Reads the rows that a header has just promised. Evenly spaced words in the right case are used
 * where they lie; other rows are copied, once all are known to be there. After a failure the grid
 * has no cells. */
puri_grid read_grid(struct reader *reader, size_t rows, size_t columns,
                    const struct grid_format *format);

/* Where a cell of the grid read last stands in the text, for reader_fail. */
const char *reader_cell_position(const struct reader *reader, puri_cell cell);

/* As grid_check_corners, for the grid read last. */
void require_corners(struct reader *reader, const puri_grid *grid, char symbol, const char *what);

/* Demands that the grid read last holds `symbol` exactly `count` times, 1 or 2, and stores where.
 * `what` includes the count: N_("exactly one person (J)"). */
void require_marks(struct reader *reader, const puri_grid *grid, char symbol, puri_cell *marks,
                   size_t count, const char *what);

void write_grid(struct writer *writer, const puri_grid *grid);

#endif
