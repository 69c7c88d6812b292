/* A grid as tiles of bits, laid out for waves that move one cell at a time (see wave.h).
 *
 * Colour the cells like a chessboard: every step goes from one colour to the other, so each colour
 * is stored alone. Two rows have one cell of each colour in every column, which makes a lane of 32
 * bits, and eight lanes make one colour of a tile. */
#ifndef PURI_TILES_H
#define PURI_TILES_H

#include "base/arena.h"
#include "grid/grid.h"

enum { TILE_LANES = 8, TILE_ROWS = 2 * TILE_LANES, TILE_COLUMNS = 32 };
enum { TILE_COLOURS = 2, TILE_WAVES = 2 };

struct tile_bits {
    uint32_t lanes[TILE_LANES];
};

struct tile {
    struct tile_bits vacant[TILE_COLOURS]; /* open, and not yet reached by either wave */
    struct tile_bits reached[TILE_WAVES][TILE_COLOURS];
};

/* Tiles lie row by row. At least one blank column ends each row, and a blank row of tiles lies
 * above the first and below the last, so every tile has four neighbours to read. */
struct tiles {
    struct tile *all;
    size_t stride; /* tiles from one row to the next */
    size_t count;  /* with the blank rows */
};

/* Where one cell is stored. */
struct tile_place {
    size_t tile;
    unsigned colour;
    unsigned lane;
    uint32_t bit;
};

/* The bits of a lane of this colour that stand for its upper row. */
static inline uint32_t upper_row_bits(unsigned colour) {
    return UINT32_C(0x55555555) << colour;
}

static inline unsigned cell_colour(puri_cell cell) {
    return (cell.row + cell.column) % TILE_COLOURS;
}

static inline struct tile_place tile_place_of(const struct tiles *tiles, puri_cell cell) {
    return (struct tile_place){
        (cell.row / TILE_ROWS + 1) * tiles->stride + cell.column / TILE_COLUMNS, cell_colour(cell),
        cell.row % TILE_ROWS / 2, UINT32_C(1) << cell.column % TILE_COLUMNS};
}

/* The reverse of tile_place_of. Of several bits, the lowest counts. */
puri_cell tile_cell_at(const struct tiles *tiles, struct tile_place place);

/* Sorts the bits of a lane's two rows into the two colours. */
static inline void tile_put_rows(struct tile_bits colours[TILE_COLOURS], unsigned lane,
                                 uint32_t upper, uint32_t lower) {
    const uint32_t exchanged = (upper ^ lower) & upper_row_bits(0);
    colours[0].lanes[lane] = lower ^ exchanged;
    colours[1].lanes[lane] = upper ^ exchanged;
}

/* Blank tiles for a grid of this size. False if memory has run out. */
bool tiles_open(struct tiles *tiles, const puri_grid *grid, struct arena *arena);

bool tiles_are_vacant_at(const struct tiles *tiles, puri_cell cell);

/* Keeps both waves out of a cell. */
void tiles_block(const struct tiles *tiles, puri_cell cell);

#endif
