/* A grid that can be written to, for generators, models and pictures. */
#ifndef PURI_CANVAS_H
#define PURI_CANVAS_H

#include "base/arena.h"
#include "gen/random.h"
#include "grid/grid.h"

struct canvas {
    puri_grid grid; /* the same cells, to read and to put in an instance */
    char *cells;    /* by their grid_index, with a NUL after the last */
};

struct canvas canvas_new(struct arena *arena, size_t rows, size_t columns, char fill);
struct canvas canvas_copy(struct arena *arena, const puri_grid *grid);

static inline void canvas_put(const struct canvas *canvas, puri_cell cell, char symbol) {
    canvas->cells[grid_index(&canvas->grid, cell)] = symbol;
}

/* Sets the top left and the bottom right cell. */
void canvas_put_corners(const struct canvas *canvas, char symbol);
void canvas_put_border(const struct canvas *canvas, char symbol);

/* Gives each cell `symbol` with the chance given. */
void canvas_scatter(const struct canvas *canvas, struct random *random, char symbol,
                    unsigned percent);

/* A copy with rows for columns. */
struct canvas canvas_transposed(struct arena *arena, const struct canvas *canvas);

/* A copy in one of the eight turns and mirror images, so that no direction is favoured. */
struct canvas canvas_reoriented(struct arena *arena, const struct canvas *canvas,
                                struct random *random);

puri_cell random_cell(struct random *random, const puri_grid *grid);

/* One side of `longest` and one that may be anything from `shortest` up, either way round. */
struct canvas canvas_random_sides(struct arena *arena, struct random *random, size_t shortest,
                                  size_t longest, char fill);

#endif
