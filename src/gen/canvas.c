#include "gen/canvas.h"

#include "memory/must.h"

struct canvas canvas_new(struct arena *arena, size_t rows, size_t columns, char fill) {
    char *cells = memset(must_take(arena, rows * columns + 1, 1), fill, rows * columns);
    return (struct canvas){{rows, columns, columns, cells}, cells};
}

struct canvas canvas_copy(struct arena *arena, const puri_grid *grid) {
    struct canvas copy = canvas_new(arena, grid->rows, grid->columns, '\0');
    for (size_t row = 0; row < grid->rows; row++) {
        memcpy(copy.cells + row * grid->columns, grid_row(grid, row), grid->columns);
    }
    return copy;
}

void canvas_put_corners(const struct canvas *canvas, char symbol) {
    canvas_put(canvas, cell_of(0, 0), symbol);
    canvas_put(canvas, grid_last_cell(&canvas->grid), symbol);
}

void canvas_put_border(const struct canvas *canvas, char symbol) {
    puri_cell last = grid_last_cell(&canvas->grid);
    for (size_t row = 0; row <= last.row; row++) {
        canvas_put(canvas, cell_of(row, 0), symbol);
        canvas_put(canvas, cell_of(row, last.column), symbol);
    }
    for (size_t column = 0; column <= last.column; column++) {
        canvas_put(canvas, cell_of(0, column), symbol);
        canvas_put(canvas, cell_of(last.row, column), symbol);
    }
}

void canvas_scatter(const struct canvas *canvas, struct random *random, char symbol,
                    unsigned percent) {
    for (size_t i = 0; i < grid_area(&canvas->grid); i++) {
        if (random_percent(random, percent)) {
            canvas->cells[i] = symbol;
        }
    }
}

enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, TRANSPOSE = 4, ORIENTATION_COUNT = 8 };

static struct canvas oriented(struct arena *arena, const puri_grid *grid, size_t orientation) {
    bool is_transposed = orientation & TRANSPOSE;
    struct canvas copy = is_transposed ? canvas_new(arena, grid->columns, grid->rows, '\0')
                                       : canvas_new(arena, grid->rows, grid->columns, '\0');
    for (size_t row = 0; row < grid->rows; row++) {
        size_t down = orientation & FLIP_ROWS ? grid->rows - 1 - row : row;
        for (size_t column = 0; column < grid->columns; column++) {
            size_t across = orientation & FLIP_COLUMNS ? grid->columns - 1 - column : column;
            canvas_put(&copy, is_transposed ? cell_of(across, down) : cell_of(down, across),
                       grid_at(grid, cell_of(row, column)));
        }
    }
    return copy;
}

struct canvas canvas_transposed(struct arena *arena, const struct canvas *canvas) {
    return oriented(arena, &canvas->grid, TRANSPOSE);
}

struct canvas canvas_reoriented(struct arena *arena, const struct canvas *canvas,
                                struct random *random) {
    return oriented(arena, &canvas->grid, random_below(random, ORIENTATION_COUNT));
}

puri_cell random_cell(struct random *random, const puri_grid *grid) {
    return grid_cell(grid, random_below(random, grid_area(grid)));
}

struct canvas canvas_random_sides(struct arena *arena, struct random *random, size_t shortest,
                                  size_t longest, char fill) {
    size_t least = random_percent(random, 60) ? (shortest + longest + 1) / 2 : shortest;
    size_t other = random_size(random, least, longest);
    return random_percent(random, 50) ? canvas_new(arena, longest, other, fill)
                                      : canvas_new(arena, other, longest, fill);
}
