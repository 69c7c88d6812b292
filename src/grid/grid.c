#include "grid/grid.h"

#include "base/failure.h"
#include "grid/alphabet.h"

#include <string.h>

size_t grid_find(const puri_grid *grid, char symbol, puri_cell *found, size_t room) {
    size_t count = 0;
    for (size_t row = 0; row < grid->rows && count < room; row++) {
        const char *cells = grid_row(grid, row);
        const char *at = memchr(cells, symbol, grid->columns);
        while (at && count < room) {
            size_t column = (size_t)(at - cells);
            found[count++] = cell_of(row, column);
            at = memchr(at + 1, symbol, grid->columns - column - 1);
        }
    }
    return count;
}

puri_status grid_check_size(const puri_grid *grid, const struct grid_format *format,
                            puri_error *error) {
    puri_status status = bound_check_count(format->rows, grid->rows, error);
    if (status == PURI_OK) {
        status = bound_check_count(format->columns, grid->columns, error);
    }
    if (status == PURI_OK && format->cells) {
        status =
            bound_check(format->cells, (long long)grid->rows * (long long)grid->columns, error);
    }
    if (status == PURI_OK && format->rows == format->columns && grid->rows != grid->columns) {
        status = fail(error, PURI_INVALID_INPUT,
                      N_("expected a square grid, found %zu rows and %zu columns"), grid->rows,
                      grid->columns);
    }
    if (status == PURI_OK && grid->stride < grid->columns) {
        status = fail(error, PURI_INVALID_INPUT, N_("expected a stride of at least %zu, found %zu"),
                      grid->columns, grid->stride);
    }
    return status;
}

static puri_status refuse_cell(const puri_grid *grid, puri_cell cell, const char *what,
                               puri_error *error) {
    return fail(error, PURI_INVALID_INPUT, N_("expected %s, found %s in row %u, column %u"), what,
                quote(grid_row(grid, cell.row) + cell.column, 1).text, cell.row + 1,
                cell.column + 1);
}

puri_status grid_check(const puri_grid *grid, const struct grid_format *format, puri_error *error) {
    puri_status status = grid_check_size(grid, format, error);
    struct alphabet alphabet = alphabet_of(format->alphabet);
    for (size_t row = 0; row < grid->rows && status == PURI_OK; row++) {
        size_t column = alphabet_span(&alphabet, grid_row(grid, row), grid->columns);
        if (column < grid->columns) {
            status = refuse_cell(grid, cell_of(row, column), format->cell_name, error);
        }
    }
    return status;
}

puri_status grid_check_corners(const puri_grid *grid, char symbol, const char *what,
                               puri_error *error) {
    puri_cell corner = grid->cells[0] != symbol ? cell_of(0, 0) : grid_last_cell(grid);
    return grid_at(grid, corner) == symbol ? PURI_OK : refuse_cell(grid, corner, what, error);
}

struct marks grid_marks(const puri_grid *grid, char symbol, size_t count) {
    struct marks marks = {0};
    const size_t found = grid_find(grid, symbol, marks.cells, count + 1);
    if (found > count) {
        marks.fault = N_("one more");
    } else if (found < count) {
        marks.fault = found == 0 ? N_("none in this grid") : N_("only one in this grid");
    }
    return marks;
}

puri_status grid_check_marks(const puri_grid *grid, char symbol, size_t count, const char *what,
                             puri_error *error) {
    const char *fault = grid_marks(grid, symbol, count).fault;
    return fault ? fail(error, PURI_INVALID_INPUT, N_("expected %s, found %s"), what, fault)
                 : PURI_OK;
}
