/* Cells, directions and checks for puri_grid. */
#ifndef PURI_GRID_H
#define PURI_GRID_H

#include "base/bound.h"
#include "puri/puri.h"

/* Clockwise, so that a right turn adds one. NORTH is towards row 0. */
enum direction { NORTH, EAST, SOUTH, WEST, DIRECTION_COUNT };

static inline enum direction turned_right(enum direction direction, unsigned quarters) {
    return (enum direction)((direction + quarters) % DIRECTION_COUNT);
}

static inline enum direction opposite(enum direction direction) {
    return turned_right(direction, 2);
}

static inline puri_cell cell_of(size_t row, size_t column) {
    return (puri_cell){(uint32_t)row, (uint32_t)column};
}

static inline bool same_cell(puri_cell one, puri_cell other) {
    return one.row == other.row && one.column == other.column;
}

/* A step off the top or the left wraps round to a cell that no grid contains. */
static inline puri_cell cell_beside(puri_cell cell, enum direction direction) {
    cell.row += (uint32_t)((direction == SOUTH) - (direction == NORTH));
    cell.column += (uint32_t)((direction == EAST) - (direction == WEST));
    return cell;
}

static inline bool grid_contains(const puri_grid *grid, puri_cell cell) {
    return cell.row < grid->rows && cell.column < grid->columns;
}

static inline const char *grid_row(const puri_grid *grid, size_t row) {
    return grid->cells + row * grid->stride;
}

static inline char grid_at(const puri_grid *grid, puri_cell cell) {
    return grid_row(grid, cell.row)[cell.column];
}

static inline size_t grid_area(const puri_grid *grid) {
    return grid->rows * grid->columns;
}

/* The cell's place in an array that has one item for each cell, row by row. */
static inline size_t grid_index(const puri_grid *grid, puri_cell cell) {
    return cell.row * grid->columns + cell.column;
}

static inline puri_cell grid_cell(const puri_grid *grid, size_t index) {
    return cell_of(index / grid->columns, index % grid->columns);
}

static inline puri_cell grid_last_cell(const puri_grid *grid) {
    return cell_of(grid->rows - 1, grid->columns - 1);
}

static inline bool is_on_border(const puri_grid *grid, puri_cell cell) {
    puri_cell last = grid_last_cell(grid);
    return cell.row == 0 || cell.column == 0 || cell.row == last.row || cell.column == last.column;
}

/* Stores the first `room` cells that hold `symbol`, in reading order, and returns how many. */
size_t grid_find(const puri_grid *grid, char symbol, puri_cell *found, size_t room);

/* What a problem's grids may look like. */
struct grid_format {
    const struct bound *rows;
    const struct bound *columns; /* the same bound as `rows` for a grid that must be square */
    const struct bound *cells;   /* NULL if the sides alone keep the area in check */
    const char *alphabet;
    const char *cell_name; /* completes "expected ...": N_("a room (0 or 1)") */
};

/* For typed calls: PURI_OK if the grid is within the caps and spelt from the alphabet. */
puri_status grid_check(const puri_grid *grid, const struct grid_format *format, puri_error *error);

/* The same for the size alone, for a solver that checks the cells as it reads them. */
puri_status grid_check_size(const puri_grid *grid, const struct grid_format *format,
                            puri_error *error);

/* PURI_OK if the top left and the bottom right cell hold `symbol`; `what` says that they must. */
puri_status grid_check_corners(const puri_grid *grid, char symbol, const char *what,
                               puri_error *error);

struct marks {
    puri_cell cells[3]; /* after those wanted comes the one too many, or else the top left cell */
    const char *fault;  /* completes "found ..."; NULL if there are just as many as wanted */
};

/* Looks for a symbol that is wanted in exactly `count` cells, 1 or 2. */
struct marks grid_marks(const puri_grid *grid, char symbol, size_t count);

/* PURI_OK if grid_marks finds no fault; `what` says what is wanted. */
puri_status grid_check_marks(const puri_grid *grid, char symbol, size_t count, const char *what,
                             puri_error *error);

#endif
