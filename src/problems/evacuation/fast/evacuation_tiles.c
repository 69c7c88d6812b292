#include "problems/evacuation/fast/evacuation_tiles.h"

#include "base/bits.h"
#include "base/cpu.h"
#include "base/failure.h"
#include "base/sizes.h"

enum { FIRE_WAVE, PERSON_WAVE };

/* Up to 32 cells of a row, one to a bit. */
struct letters {
    uint32_t open;
    uint32_t fire;
    uint32_t other; /* not a wall either */
};

struct packing {
    struct race *race;
    char fire;
    size_t other_count; /* `race->start` is the last of them */
};

static void count_others(struct packing *packing, puri_cell first, uint32_t others) {
    for (; others != 0; others &= others - 1) {
        packing->race->start = cell_of(first.row, first.column + lowest_bit(others));
        packing->other_count++;
    }
}

/* Takes the fires and the person from the two rows of the lane that begins at `first`. */
static void store_marks(struct packing *packing, puri_cell first, struct letters upper,
                        struct letters lower) {
    struct race *race = packing->race;
    const struct tile_place place = tile_place_of(&race->tiles, first);
    if ((upper.fire | lower.fire) != 0) {
        tile_put_rows(race->tiles.all[place.tile].reached[FIRE_WAVE], place.lane, upper.fire,
                      lower.fire);
        wave_wake_around(&race->fire, place.tile);
    }
    count_others(packing, first, upper.other);
    count_others(packing, cell_beside(first, SOUTH), lower.other);
}

static struct letters sort_bytewise(const char *cells, size_t count, char fire) {
    struct letters letters = {0};
    uint32_t walls = 0;
    for (size_t i = 0; i < count; i++) {
        letters.open |= (uint32_t)(cells[i] == EVACUATION_OPEN) << i;
        letters.fire |= (uint32_t)(cells[i] == fire) << i;
        walls |= (uint32_t)(cells[i] == EVACUATION_WALL) << i;
    }
    letters.other = ~(letters.open | letters.fire | walls) & UINT32_MAX >> (TILE_COLUMNS - count);
    return letters;
}

/* Packs an even row and the one below it, if there is one. */
static void pack_bytewise(struct packing *packing, size_t row) {
    const puri_grid *map = packing->race->map;
    const struct tile_place place = tile_place_of(&packing->race->tiles, cell_of(row, 0));
    struct tile *tile = &packing->race->tiles.all[place.tile];
    for (size_t column = 0; column < map->columns; column += TILE_COLUMNS, tile++) {
        const size_t count = smaller(TILE_COLUMNS, map->columns - column);
        struct letters upper = sort_bytewise(grid_row(map, row) + column, count, packing->fire);
        struct letters lower = {0};
        if (row + 1 < map->rows) {
            lower = sort_bytewise(grid_row(map, row + 1) + column, count, packing->fire);
        }
        tile_put_rows(tile->vacant, place.lane, upper.open, lower.open);
        if ((upper.fire | upper.other | lower.fire | lower.other) != 0) {
            store_marks(packing, cell_of(row, column), upper, lower);
        }
    }
}

#if PURI_HAS_AVX2_KERNELS
#include <immintrin.h>

/* The processor's own prefetching does not keep up with two rows at once. */
enum { ROWS_AHEAD = 4 };

AVX2_KERNEL static inline uint32_t bits_holding(__m256i bytes, char letter) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(letter)));
}

/* Reads 32 cells, and drops the first `skipped`. */
AVX2_KERNEL static inline struct letters sort_avx2(const char *cells, size_t skipped, char fire) {
    const __m256i bytes = _mm256_loadu_si256((const void *)cells);
    const uint32_t open = bits_holding(bytes, EVACUATION_OPEN);
    const uint32_t marks = ~(open | bits_holding(bytes, EVACUATION_WALL));
    const uint32_t fires = marks != 0 ? bits_holding(bytes, fire) : 0;
    return (struct letters){open >> skipped, fires >> skipped, (marks & ~fires) >> skipped};
}

/* Needs both rows, and a whole vector of cells; the last load overlaps the one before. */
AVX2_KERNEL static void pack_avx2(struct packing *packing, size_t row) {
    const puri_grid map = *packing->race->map;
    const struct tile_place place = tile_place_of(&packing->race->tiles, cell_of(row, 0));
    struct tile *tile = &packing->race->tiles.all[place.tile];
    const char *coming = grid_row(&map, smaller(row + ROWS_AHEAD, map.rows - 2));
    for (size_t column = 0; column < map.columns; column += TILE_COLUMNS, tile++) {
        __builtin_prefetch(coming + 2 * column);
        const size_t from = smaller(column, map.columns - TILE_COLUMNS);
        const char *cells = grid_row(&map, row) + from;
        const struct letters upper = sort_avx2(cells, column - from, packing->fire);
        const struct letters lower = sort_avx2(cells + map.stride, column - from, packing->fire);
        tile_put_rows(tile->vacant, place.lane, upper.open, lower.open);
        if ((upper.fire | upper.other | lower.fire | lower.other) != 0) {
            store_marks(packing, cell_of(row, column), upper, lower);
        }
    }
}
#endif

/* Whether the map is spelt from the alphabet and holds one person. */
static bool pack(struct race *race, const struct evacuation_format *format) {
    const puri_grid *map = race->map;
    struct packing packing = {race, format->fire, 0};
    size_t row = 0;
#if PURI_HAS_AVX2_KERNELS
    for (; row + 1 < map->rows && map->columns >= TILE_COLUMNS && cpu_runs_avx2_kernels();
         row += 2) {
        pack_avx2(&packing, row);
    }
#endif
    for (; row < map->rows; row += 2) {
        pack_bytewise(&packing, row);
    }
    return packing.other_count == 1 && grid_at(map, race->start) == format->person;
}

static inline void watch_exits_along(struct race *race, puri_cell first, enum direction heading) {
    const puri_grid map = *race->map;
    for (puri_cell cell = first; grid_contains(&map, cell); cell = cell_beside(cell, heading)) {
        if (grid_at(&map, cell) == EVACUATION_OPEN) {
            wave_watch_exit(&race->person, cell);
            race->has_exit = true;
        }
    }
}

puri_status race_open(struct race *race, const puri_grid *map,
                      const struct evacuation_format *format, struct arena *arena,
                      puri_error *error) {
    *race = (struct race){.map = map};
    if (!tiles_open(&race->tiles, map, arena) ||
        !wave_open(&race->fire, map, &race->tiles, FIRE_WAVE, arena) ||
        !wave_open(&race->person, map, &race->tiles, PERSON_WAVE, arena)) {
        return fail_no_memory(error);
    }
    if (!pack(race, format)) {
        return evacuation_check(map, format, error);
    }
    wave_start_at(&race->person, race->start);
    watch_exits_along(race, cell_of(0, 0), EAST);
    watch_exits_along(race, cell_of(0, 0), SOUTH);
    watch_exits_along(race, grid_last_cell(map), WEST);
    watch_exits_along(race, grid_last_cell(map), NORTH);
    return PURI_OK;
}
