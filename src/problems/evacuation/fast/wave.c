#include "problems/evacuation/fast/wave.h"

#include "base/bits.h"
#include "base/sizes.h"

enum { TILES_IN_BATCH = 64 };

bool wave_open(struct wave *wave, const puri_grid *grid, const struct tiles *tiles, unsigned number,
               struct arena *arena) {
    *wave = (struct wave){.grid = grid};
    wave->is_awake = arena_take(arena, tiles->count, sizeof *wave->is_awake);
    wave->awake = arena_take(arena, tiles->count, sizeof *wave->awake);
    wave->spare = arena_take(arena, tiles->count, sizeof *wave->spare);
    return wave->is_awake && wave->awake && wave->spare &&
           sweep_open(&wave->sweep, tiles, number, arena);
}

/* Wakes a sleeping tile or the reverse. Its neighbours watch the sides that face it while it
 * sleeps.
 */
static inline void toggle(struct wave *wave, size_t tile) {
    const size_t stride = wave->sweep.tiles.stride;
    uint8_t *watch = &wave->sweep.watches[tile];
    wave->is_awake[tile] = !wave->is_awake[tile];
    *(watch - stride) ^= 1 << SOUTH;
    *(watch + 1) ^= 1 << WEST;
    *(watch + stride) ^= 1 << NORTH;
    *(watch - 1) ^= 1 << EAST;
}

/* The blank rows never wake, as they lack neighbours. */
static inline void wake(struct wave *wave, size_t tile) {
    const struct tiles *tiles = &wave->sweep.tiles;
    if (!wave->is_awake[tile] && tile >= tiles->stride && tile + tiles->stride < tiles->count) {
        toggle(wave, tile);
        wave->awake[wave->awake_count++] = (uint32_t)tile;
    }
}

/* `sides` has bit d for the neighbour in direction d. */
static void wake_with_neighbours(struct wave *wave, size_t tile, unsigned sides) {
    const size_t stride = wave->sweep.tiles.stride;
    const size_t neighbours[] = {
        [NORTH] = tile - stride, [EAST] = tile + 1, [SOUTH] = tile + stride, [WEST] = tile - 1};
    wake(wave, tile);
    for (sides &= ~(unsigned)wave->sweep.watches[tile]; sides != 0; sides &= sides - 1) {
        wake(wave, neighbours[lowest_bit(sides)]);
    }
}

void wave_wake_around(struct wave *wave, size_t tile) {
    wake_with_neighbours(wave, tile, (1 << DIRECTION_COUNT) - 1);
}

void wave_start_at(struct wave *wave, puri_cell cell) {
    const struct tiles *tiles = &wave->sweep.tiles;
    const struct tile_place place = tile_place_of(tiles, cell);
    tiles_block(tiles, cell);
    tiles->all[place.tile].reached[wave->sweep.wave][place.colour].lanes[place.lane] |= place.bit;
    wave_wake_around(wave, place.tile);
}

void wave_watch_exit(struct wave *wave, puri_cell cell) {
    wave->sweep.watches[tile_place_of(&wave->sweep.tiles, cell).tile] |= WATCH_ALL;
}

/* Takes one cell out of a gain; false if none is left. */
static bool take_cell(const struct sweep *sweep, struct tile_gain *gain, puri_cell *cell) {
    for (unsigned lane = 0; lane < TILE_LANES; lane++) {
        const uint32_t bits = gain->cells.lanes[lane];
        if (bits != 0) {
            gain->cells.lanes[lane] &= bits - 1;
            *cell = tile_cell_at(&sweep->tiles,
                                 (struct tile_place){gain->tile, sweep->colour, lane, bits});
            return true;
        }
    }
    return false;
}

static bool is_gained_on_border(const struct wave *wave, struct tile_gain gain) {
    for (puri_cell cell; take_cell(&wave->sweep, &gain, &cell);) {
        if (is_on_border(wave->grid, cell)) {
            return true;
        }
    }
    return false;
}

static unsigned sides_touched(const struct tile_bits *cells, unsigned colour) {
    const uint32_t upper = upper_row_bits(colour);
    uint32_t columns = 0;
    for (unsigned lane = 0; lane < TILE_LANES; lane++) {
        columns |= cells->lanes[lane];
    }
    return (unsigned)((cells->lanes[0] & upper) != 0) << NORTH |
           (unsigned)((cells->lanes[TILE_LANES - 1] & ~upper) != 0) << SOUTH |
           columns >> (TILE_COLUMNS - 1) << EAST | (columns & 1) << WEST;
}

static void follow_up(struct wave *wave, const struct tile_gain *gains, size_t count) {
    for (const struct tile_gain *gain = gains; gain < gains + count; gain++) {
        wake_with_neighbours(wave, gain->tile, sides_touched(&gain->cells, wave->sweep.colour));
        if (wave->sweep.watches[gain->tile] & WATCH_ALL && is_gained_on_border(wave, *gain)) {
            wave->is_at_exit = true;
        }
        if (wave->gain_count < THIN_FRONT) {
            wave->gains[wave->gain_count] = *gain;
        }
        wave->gain_count++;
    }
}

static inline void visit(struct wave *wave, const uint32_t *list, size_t count) {
    for (size_t first = 0; first < count; first += TILES_IN_BATCH) {
        struct tile_gain gains[TILES_IN_BATCH];
        const size_t gain_count =
            sweep_tiles(&wave->sweep, list + first, smaller(TILES_IN_BATCH, count - first), gains);
        if (gain_count != 0) {
            follow_up(wave, gains, gain_count);
        }
    }
}

void wave_step(struct wave *wave, unsigned colour) {
    wave->sweep.colour = colour;
    visit(wave, wave->awake, wave->awake_count);
}

void wave_review(struct wave *wave, unsigned colour) {
    uint32_t *list = wave->awake;
    const size_t count = wave->awake_count;
    for (size_t i = 0; i < count; i++) {
        toggle(wave, list[i]);
    }
    wave->awake = wave->spare;
    wave->spare = list;
    wave->awake_count = 0;
    wave->gain_count = 0;
    wave->sweep.colour = colour;
    wave->sweep.added_watch = WATCH_ALL;
    visit(wave, list, count);
    wave->sweep.added_watch = 0;
}

bool wave_list_front(const struct wave *wave, puri_cell cells[THIN_FRONT], size_t *count) {
    *count = 0;
    if (wave->gain_count > THIN_FRONT) {
        return false;
    }
    for (size_t i = 0; i < wave->gain_count; i++) {
        struct tile_gain gain = wave->gains[i];
        for (puri_cell cell; take_cell(&wave->sweep, &gain, &cell);) {
            if (*count == THIN_FRONT) {
                return false;
            }
            cells[(*count)++] = cell;
        }
    }
    return true;
}
