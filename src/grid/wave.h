/* A breadth-first search that takes a whole tile of cells at once. Two waves can share the tiles,
 * and a cell then belongs to the first that reaches it.
 *
 * A step fills cells of one colour from those of the other, so it can work in place. It visits only
 * the tiles that are awake. The invariant: a tile is awake if a cell that it could gain lies beside
 * a reached one. So a tile that gains a cell on its rim wakes the tile across, and now and then a
 * review lets idle tiles sleep. A tile wakes only when a cell is gained, so the cost is O(cells).
 */
#ifndef PURI_WAVE_H
#define PURI_WAVE_H

#include "tiles.h"

struct wave {
    struct tiles tiles;
    const puri_grid *grid;
    unsigned number;    /* which of each tile's `reached` it owns */
    uint32_t *is_awake; /* for each tile, all bits or none */
    uint32_t *awake;    /* the same tiles, as a list */
    uint32_t *spare;    /* room for the next list */
    size_t awake_count;
    bool *has_exit; /* for each tile */
    bool is_at_exit;
    /* What the last review found. */
    size_t gaining_tiles;
    size_t last_tile;
    struct tile_bits last_gain;
};

/* False if memory has run out. */
bool wave_open(struct wave *wave, const puri_grid *grid, const struct tiles *tiles, unsigned number,
               struct arena *arena);

/* Makes a cell reached, to spread from. */
void wave_start_at(struct wave *wave, puri_cell cell);

/* Call this after setting a tile's `reached` bits directly. */
void wave_wake_around(struct wave *wave, size_t tile);

/* Makes the wave set `is_at_exit` when it gains this cell of the grid's border. */
void wave_watch_exit(struct wave *wave, puri_cell cell);

/* Gains every vacant cell of this colour that lies beside a reached one. Colours must alternate. */
void wave_step(struct wave *wave, unsigned colour);

/* The same, and then only the tiles that have gained, and those that they wake, are awake. Some
 * step must have come before. */
void wave_review(struct wave *wave, unsigned colour);

static inline bool wave_has_ended(const struct wave *wave) {
    return wave->awake_count == 0;
}

/* Whether the review just made gained exactly one cell, and which. */
bool wave_is_one_cell(const struct wave *wave, unsigned colour, puri_cell *cell);

#endif
