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

#include "problems/evacuation/fast/tile_sweep.h"

/* The most cells of a front that can be listed. */
enum { THIN_FRONT = 6 };

struct wave {
    const puri_grid *grid;
    struct sweep sweep; /* watches the sides that face sleeping tiles, and tiles with an exit */
    bool *is_awake;     /* for each tile */
    uint32_t *awake;    /* the same tiles, as a list */
    uint32_t *spare;    /* room for the next list */
    size_t awake_count;
    bool is_at_exit;
    size_t gain_count; /* how many tiles gained in the last review, and the first such gains */
    struct tile_gain gains[THIN_FRONT];
};

/* `number` is which of each tile's `reached` it owns. False if memory has run out. */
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

/* Lists the cells gained in the review just made; false if they are more than THIN_FRONT. */
bool wave_list_front(const struct wave *wave, puri_cell cells[THIN_FRONT], size_t *count);

#endif
