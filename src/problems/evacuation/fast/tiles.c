#include "problems/evacuation/fast/tiles.h"

#include "base/bits.h"
#include "base/sizes.h"

enum { CACHE_LINE = 64 };

puri_cell tile_cell_at(const struct tiles *tiles, struct tile_place place) {
    const unsigned column = lowest_bit(place.bit);
    const unsigned row = 2 * place.lane + (column + place.colour) % 2;
    return cell_of((place.tile / tiles->stride - 1) * TILE_ROWS + row,
                   place.tile % tiles->stride * TILE_COLUMNS + column);
}

bool tiles_open(struct tiles *tiles, const puri_grid *grid, struct arena *arena) {
    tiles->stride = grid->columns / TILE_COLUMNS + 1;
    tiles->count = (divided_up(grid->rows, TILE_ROWS) + 2) * tiles->stride;
    char *memory = arena_take(arena, tiles->count + 1, sizeof *tiles->all);
    if (memory) {
        tiles->all = (void *)(memory + CACHE_LINE - (uintptr_t)memory % CACHE_LINE);
    }
    return memory != NULL;
}

bool tiles_are_vacant_at(const struct tiles *tiles, puri_cell cell) {
    const struct tile_place place = tile_place_of(tiles, cell);
    return tiles->all[place.tile].vacant[place.colour].lanes[place.lane] & place.bit;
}

void tiles_block(const struct tiles *tiles, puri_cell cell) {
    const struct tile_place place = tile_place_of(tiles, cell);
    tiles->all[place.tile].vacant[place.colour].lanes[place.lane] &= ~place.bit;
}
