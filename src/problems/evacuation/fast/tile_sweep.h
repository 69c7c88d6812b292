/* The kernel of a wave: one step over a list of tiles. */
#ifndef PURI_TILE_SWEEP_H
#define PURI_TILE_SWEEP_H

#include "problems/evacuation/fast/tiles.h"

/* A watch says which gains of a tile are reported. From 0 it covers the tile's rim; bit d takes the
 * side in direction d off it, and WATCH_ALL covers every cell whatever the other bits. */
enum { WATCH_ALL = 1 << DIRECTION_COUNT, WATCH_COUNT = 2 * WATCH_ALL };

struct tile_gain {
    struct tile_bits cells;
    uint32_t tile;
};

struct sweep {
    struct tiles tiles;
    unsigned wave;    /* which of each tile's `reached` it moves */
    uint8_t *watches; /* one for each tile */
    unsigned colour;
    unsigned added_watch; /* bits that count as set in every watch */
    size_t (*kernel)(const struct sweep *sweep, const uint32_t *list, size_t count,
                     struct tile_gain *reports);
    struct tile_bits watched_cells[WATCH_COUNT];
};

/* False if memory has run out. */
bool sweep_open(struct sweep *sweep, const struct tiles *tiles, unsigned wave, struct arena *arena);

/* In each listed tile, the vacant cells of the sweep's colour that lie beside a reached cell become
 * reached. Stores the gains that touch a watched cell, and returns how many. */
static inline size_t sweep_tiles(const struct sweep *sweep, const uint32_t *list, size_t count,
                                 struct tile_gain *reports) {
    return sweep->kernel(sweep, list, count, reports);
}

#endif
