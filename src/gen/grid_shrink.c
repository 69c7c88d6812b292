#include "gen/grid_shrink.h"

#include "base/sizes.h"
#include "gen/canvas.h"

#include <string.h>

static puri_grid without(struct arena *arena, const puri_grid *grid, struct span rows,
                         struct span columns) {
    struct canvas rest =
        canvas_new(arena, grid->rows - rows.count, grid->columns - columns.count, '\0');
    for (size_t row = 0; row < rest.grid.rows; row++) {
        const char *from = grid_row(grid, row < rows.first ? row : row + rows.count);
        char *to = rest.cells + row * rest.grid.columns;
        memcpy(to, from, columns.first);
        memcpy(to + columns.first, from + columns.first + columns.count,
               rest.grid.columns - columns.first);
    }
    return rest.grid;
}

bool shrink_grid_sides(struct shrink *shrink, puri_grid *grid) {
    struct span rows = {0, 0};
    struct span columns = {0, 0};
    for (size_t band = coarsest_piece(larger(grid->rows, grid->columns)); band != 0; band /= 2) {
        if ((band < grid->rows && shrink_piece(shrink, grid->rows, band, &rows)) ||
            (band < grid->columns && shrink_piece(shrink, grid->columns, band, &columns))) {
            *grid = without(shrink->arena, grid, rows, columns);
            return true;
        }
    }
    return false;
}

bool shrink_grid_cells(struct shrink *shrink, puri_grid *grid, const char *symbols, char simpler) {
    struct canvas copy = canvas_copy(shrink->arena, grid);
    size_t count = 0;
    for (size_t i = 0; i < grid_area(grid); i++) {
        count += strchr(symbols, copy.cells[i]) != NULL;
    }
    struct span span = {0, count};
    if (!(count > 1 && shrink_once(shrink)) && !shrink_span(shrink, count, &span)) {
        return false;
    }
    for (size_t i = 0, seen = 0; seen < span.first + span.count; i++) {
        if (strchr(symbols, copy.cells[i]) && seen++ >= span.first) {
            copy.cells[i] = simpler;
        }
    }
    *grid = copy.grid;
    return true;
}

bool shrink_grid_marks(struct shrink *shrink, puri_grid *grid, const char *marks) {
    static const enum direction TOWARDS_CORNER[] = {NORTH, WEST};
    for (size_t i = 0; i < grid_area(grid); i++) {
        puri_cell cell = grid_cell(grid, i);
        for (size_t way = 0; way < 2 && strchr(marks, grid_at(grid, cell)); way++) {
            puri_cell next = cell_beside(cell, TOWARDS_CORNER[way]);
            if (grid_contains(grid, next) && !strchr(marks, grid_at(grid, next)) &&
                shrink_once(shrink)) {
                struct canvas copy = canvas_copy(shrink->arena, grid);
                canvas_put(&copy, cell, grid_at(grid, next));
                canvas_put(&copy, next, grid_at(grid, cell));
                *grid = copy.grid;
                return true;
            }
        }
    }
    return false;
}
