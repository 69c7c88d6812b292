#include "wave.h"

#include "cpu.h"

#include <string.h>

enum { LAST_LANE = TILE_LANES - 1, LAST_COLUMN = TILE_COLUMNS - 1 };

bool wave_open(struct wave *wave, const puri_grid *grid, const struct tiles *tiles, unsigned number,
               struct arena *arena) {
    *wave = (struct wave){*tiles, grid, .number = number};
    wave->is_awake = arena_take(arena, tiles->count, sizeof *wave->is_awake);
    wave->awake = arena_take(arena, tiles->count, sizeof *wave->awake);
    wave->spare = arena_take(arena, tiles->count, sizeof *wave->spare);
    wave->has_exit = arena_take(arena, tiles->count, sizeof *wave->has_exit);
    return wave->is_awake && wave->awake && wave->spare && wave->has_exit;
}

/* The blank rows never wake, as they lack neighbours. */
static inline void wake_if(struct wave *wave, size_t tile, bool is_due) {
    const size_t stride = wave->tiles.stride;
    const bool is_inside = tile - stride < wave->tiles.count - 2 * stride;
    const bool wakes = is_due & is_inside & !wave->is_awake[tile];
    wave->is_awake[tile] |= 0 - (uint32_t)wakes;
    wave->awake[wave->awake_count] = (uint32_t)tile;
    wave->awake_count += wakes;
}

static inline void wake_beside(struct wave *wave, size_t tile, uint32_t north, uint32_t east,
                               uint32_t south, uint32_t west) {
    wake_if(wave, tile, true);
    wake_if(wave, tile - wave->tiles.stride, north != 0);
    wake_if(wave, tile + 1, east != 0);
    wake_if(wave, tile + wave->tiles.stride, south != 0);
    wake_if(wave, tile - 1, west != 0);
}

void wave_wake_around(struct wave *wave, size_t tile) {
    wake_beside(wave, tile, true, true, true, true);
}

void wave_start_at(struct wave *wave, puri_cell cell) {
    const struct tile_place place = tile_place_of(&wave->tiles, cell);
    tiles_block(&wave->tiles, cell);
    wave->tiles.all[place.tile].reached[wave->number][place.colour].lanes[place.lane] |= place.bit;
    wave_wake_around(wave, place.tile);
}

void wave_watch_exit(struct wave *wave, puri_cell cell) {
    wave->has_exit[tile_place_of(&wave->tiles, cell).tile] = true;
}

static void look_for_exit(struct wave *wave, size_t tile, unsigned colour,
                          const struct tile_bits *gain) {
    for (struct tile_place place = {tile, colour, 0, 0}; place.lane < TILE_LANES; place.lane++) {
        for (place.bit = gain->lanes[place.lane]; place.bit != 0; place.bit &= place.bit - 1) {
            wave->is_at_exit |= is_on_border(wave->grid, tile_cell_at(&wave->tiles, place));
        }
    }
}

/* All that follows from a tile's gain, apart from the bits themselves. */
static void note_gain(struct wave *wave, size_t tile, unsigned colour,
                      const struct tile_bits *gain) {
    uint32_t columns = 0;
    for (unsigned lane = 0; lane < TILE_LANES; lane++) {
        columns |= gain->lanes[lane];
    }
    if (columns == 0) {
        return;
    }
    const uint32_t upper = upper_row_bits(colour);
    wake_beside(wave, tile, gain->lanes[0] & upper, columns >> LAST_COLUMN,
                gain->lanes[LAST_LANE] & ~upper, columns & 1);
    if (wave->has_exit[tile]) {
        look_for_exit(wave, tile, colour, gain);
    }
    wave->gaining_tiles++;
    wave->last_tile = tile;
    wave->last_gain = *gain;
}

static void visit_lanewise(struct wave *wave, const uint32_t *list, size_t count, unsigned colour) {
    const size_t stride = wave->tiles.stride;
    const unsigned number = wave->number;
    const uint32_t upper = upper_row_bits(colour);
    for (size_t i = 0; i < count; i++) {
        struct tile *tile = &wave->tiles.all[list[i]];
        const uint32_t *here = tile->reached[number][!colour].lanes;
        const uint32_t *west = (tile - 1)->reached[number][!colour].lanes;
        const uint32_t *east = (tile + 1)->reached[number][!colour].lanes;
        uint32_t column[1 + TILE_LANES + 1];
        column[0] = (tile - stride)->reached[number][!colour].lanes[LAST_LANE];
        memcpy(column + 1, here, sizeof(struct tile_bits));
        column[1 + TILE_LANES] = (tile + stride)->reached[number][!colour].lanes[0];
        struct tile_bits gain;
        for (unsigned lane = 0; lane < TILE_LANES; lane++) {
            uint32_t across = here[lane] << 1 | west[lane] >> LAST_COLUMN | here[lane] >> 1 |
                              east[lane] << LAST_COLUMN;
            uint32_t down = here[lane] | (column[lane] & upper) | (column[lane + 2] & ~upper);
            gain.lanes[lane] = (across | down) & tile->vacant[colour].lanes[lane];
        }
        for (unsigned lane = 0; lane < TILE_LANES; lane++) {
            tile->vacant[colour].lanes[lane] ^= gain.lanes[lane];
            tile->reached[number][colour].lanes[lane] |= gain.lanes[lane];
        }
        note_gain(wave, list[i], colour, &gain);
    }
}

#if PURI_HAS_AVX2_KERNELS
#include <immintrin.h>

/* The same bits of the tile that lies `offset` tiles further on. */
AVX2_KERNEL static inline __m256i load_bits(const struct tile_bits *bits, ptrdiff_t offset) {
    return _mm256_load_si256(
        (const void *)((const char *)bits + offset * (ptrdiff_t)sizeof(struct tile)));
}

/* The cells of the other colour that lie beside `bits`, or beside their like in the tiles around.
 */
AVX2_KERNEL static inline __m256i beside(const struct tile_bits *bits, ptrdiff_t stride,
                                         __m256i upper) {
    const __m256i here = load_bits(bits, 0);
    const __m256i above = _mm256_permutevar8x32_epi32(
        _mm256_blend_epi32(here, load_bits(bits, -stride), 1 << LAST_LANE),
        _mm256_setr_epi32(7, 0, 1, 2, 3, 4, 5, 6));
    const __m256i below =
        _mm256_permutevar8x32_epi32(_mm256_blend_epi32(here, load_bits(bits, stride), 1),
                                    _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 0));
    return _mm256_slli_epi32(here, 1) | _mm256_srli_epi32(load_bits(bits, -1), LAST_COLUMN) |
           _mm256_srli_epi32(here, 1) | _mm256_slli_epi32(load_bits(bits, 1), LAST_COLUMN) | here |
           (above & upper) | (below & ~upper);
}

/* The cells of a tile that face a sleeping one. */
AVX2_KERNEL static inline __m256i sleepy_rim(const uint32_t *is_awake, ptrdiff_t stride,
                                             __m256i upper) {
    const __m256i north = upper & _mm256_setr_epi32(-1, 0, 0, 0, 0, 0, 0, 0);
    const __m256i south = ~upper & _mm256_setr_epi32(0, 0, 0, 0, 0, 0, 0, -1);
    return (north & ~_mm256_set1_epi32((int)is_awake[-stride])) |
           (south & ~_mm256_set1_epi32((int)is_awake[stride])) |
           (_mm256_set1_epi32(1) & ~_mm256_set1_epi32((int)is_awake[-1])) |
           (_mm256_set1_epi32(INT32_MIN) & ~_mm256_set1_epi32((int)is_awake[1]));
}

/* Outside a review, it leaves out note_gain where that would change nothing: nearly always. */
AVX2_KERNEL static void visit_avx2(struct wave *wave, const uint32_t *list, size_t count,
                                   unsigned colour) {
    const bool is_review = list != wave->awake;
    const ptrdiff_t stride = (ptrdiff_t)wave->tiles.stride;
    const unsigned number = wave->number;
    const __m256i upper = _mm256_set1_epi32((int)upper_row_bits(colour));
    struct tile *tiles = wave->tiles.all;
    const uint32_t *is_awake = wave->is_awake;
    const bool *has_exit = wave->has_exit;
    for (size_t i = 0; i < count; i++) {
        const size_t index = list[i];
        struct tile_bits *reached = tiles[index].reached[number];
        __m256i *vacant = (void *)&tiles[index].vacant[colour];
        const __m256i gain = beside(&reached[!colour], stride, upper) & *vacant;
        *vacant ^= gain;
        *(__m256i *)(void *)&reached[colour] |= gain;
        if (is_review || has_exit[index] ||
            !_mm256_testz_si256(gain, sleepy_rim(&is_awake[index], stride, upper))) {
            struct tile_bits bits;
            _mm256_storeu_si256((void *)&bits, gain);
            note_gain(wave, index, colour, &bits);
        }
    }
}
#endif

static void visit(struct wave *wave, const uint32_t *list, size_t count, unsigned colour) {
#if PURI_HAS_AVX2_KERNELS
    if (cpu_runs_avx2_kernels()) {
        visit_avx2(wave, list, count, colour);
        return;
    }
#endif
    visit_lanewise(wave, list, count, colour);
}

void wave_step(struct wave *wave, unsigned colour) {
    if (!wave_has_ended(wave)) {
        visit(wave, wave->awake, wave->awake_count, colour);
    }
}

void wave_review(struct wave *wave, unsigned colour) {
    uint32_t *list = wave->awake;
    const size_t count = wave->awake_count;
    for (size_t i = 0; i < count; i++) {
        wave->is_awake[list[i]] = 0;
    }
    wave->awake = wave->spare;
    wave->spare = list;
    wave->awake_count = 0;
    wave->gaining_tiles = 0;
    visit(wave, list, count, colour);
}

bool wave_is_one_cell(const struct wave *wave, unsigned colour, puri_cell *cell) {
    struct tile_place place = {wave->last_tile, colour, 0, 0};
    for (unsigned lane = 0; lane < TILE_LANES && wave->gaining_tiles == 1; lane++) {
        const uint32_t bits = wave->last_gain.lanes[lane];
        if (bits != 0 && (place.bit != 0 || (bits & (bits - 1)) != 0)) {
            return false;
        }
        if (bits != 0) {
            place.lane = lane;
            place.bit = bits;
        }
    }
    if (place.bit != 0) {
        *cell = tile_cell_at(&wave->tiles, place);
    }
    return place.bit != 0;
}
