/* A set of cells with one bit to a cell, so that a word of 64 cells is handled at once. */
#ifndef PURI_BIT_ROWS_H
#define PURI_BIT_ROWS_H

#include "base/arena.h"
#include "base/bits.h"
#include "grid/grid.h"

/* Column c is bit c % 64 of word c / 64 of its row. At least one clear bit follows each row, and a
 * clear row lies above the first and below the last, so every cell has four neighbours to read. */
struct bit_rows {
    size_t rows;
    size_t columns;
    size_t stride; /* words from one row to the next */
    uint64_t *words;
};

static inline uint64_t *bit_row(const struct bit_rows *set, size_t row) {
    return set->words + row * set->stride;
}

static inline bool bit_rows_hold(const struct bit_rows *set, puri_cell cell) {
    return bits_hold(bit_row(set, cell.row), cell.column);
}

/* An empty set for a grid of this size. False if memory has run out. */
bool bit_rows_open(struct bit_rows *set, const puri_grid *grid, struct arena *arena);

/* Adds the cells that hold `symbol`. */
void bit_rows_add(const struct bit_rows *set, const puri_grid *grid, char symbol);

#endif
