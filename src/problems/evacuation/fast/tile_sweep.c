#include "problems/evacuation/fast/tile_sweep.h"

#include "base/cpu.h"

enum { LAST_LANE = TILE_LANES - 1, LAST_COLUMN = TILE_COLUMNS - 1 };

static struct tile_bits cells_watched_by(unsigned watch) {
    const uint32_t west = watch >> WEST & 1 ? 0 : 1;
    const uint32_t east = watch >> EAST & 1 ? 0 : UINT32_C(1) << LAST_COLUMN;
    struct tile_bits cells;
    for (unsigned lane = 0; lane < TILE_LANES; lane++) {
        cells.lanes[lane] = watch & WATCH_ALL ? UINT32_MAX : west | east;
    }
    cells.lanes[0] |= watch >> NORTH & 1 ? 0 : UINT32_MAX;
    cells.lanes[LAST_LANE] |= watch >> SOUTH & 1 ? 0 : UINT32_MAX;
    return cells;
}

/* The cells of a colour that lie beside a reached one. Along a row, those are one bit to either
 * side. Along a column, one is in the same lane and the other in the lane above or below. */
static struct tile_bits beside_lanewise(const struct tile *tile, size_t stride, unsigned wave,
                                        unsigned colour) {
    const uint32_t upper = upper_row_bits(colour);
    const uint32_t *here = tile->reached[wave][!colour].lanes;
    const uint32_t *west = (tile - 1)->reached[wave][!colour].lanes;
    const uint32_t *east = (tile + 1)->reached[wave][!colour].lanes;
    uint32_t above = (tile - stride)->reached[wave][!colour].lanes[LAST_LANE];
    const uint32_t bottom = (tile + stride)->reached[wave][!colour].lanes[0];
    struct tile_bits cells;
    for (unsigned lane = 0; lane < TILE_LANES; above = here[lane++]) {
        const uint32_t below = lane < LAST_LANE ? here[lane + 1] : bottom;
        cells.lanes[lane] = here[lane] << 1 | west[lane] >> LAST_COLUMN | here[lane] >> 1 |
                            east[lane] << LAST_COLUMN | here[lane] | (above & upper) |
                            (below & ~upper);
    }
    return cells;
}

static size_t sweep_lanewise(const struct sweep *sweep, const uint32_t *list, size_t count,
                             struct tile_gain *reports) {
    const unsigned wave = sweep->wave;
    const unsigned colour = sweep->colour;
    size_t report_count = 0;
    for (size_t i = 0; i < count; i++) {
        struct tile *tile = &sweep->tiles.all[list[i]];
        const struct tile_bits watched =
            sweep->watched_cells[sweep->watches[list[i]] | sweep->added_watch];
        struct tile_bits gain = beside_lanewise(tile, sweep->tiles.stride, wave, colour);
        uint32_t noticed = 0;
        for (unsigned lane = 0; lane < TILE_LANES; lane++) {
            gain.lanes[lane] &= tile->vacant[colour].lanes[lane];
            tile->vacant[colour].lanes[lane] ^= gain.lanes[lane];
            tile->reached[wave][colour].lanes[lane] |= gain.lanes[lane];
            noticed |= gain.lanes[lane] & watched.lanes[lane];
        }
        if (noticed != 0) {
            reports[report_count++] = (struct tile_gain){gain, list[i]};
        }
    }
    return report_count;
}

#if PURI_HAS_AVX2_KERNELS
#include <immintrin.h>

/* `here` is in a tile, and the same bits of the tiles around lie whole tiles before and after it.
 */
AVX2_KERNEL static inline __m256i beside_avx2(const __m256i *here, ptrdiff_t stride,
                                              __m256i upper) {
    const ptrdiff_t tile = sizeof(struct tile) / sizeof *here;
    const __m256i above =
        _mm256_permutevar8x32_epi32(_mm256_blend_epi32(*here, here[-stride * tile], 1 << LAST_LANE),
                                    _mm256_setr_epi32(7, 0, 1, 2, 3, 4, 5, 6));
    const __m256i below =
        _mm256_permutevar8x32_epi32(_mm256_blend_epi32(*here, here[stride * tile], 1),
                                    _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 0));
    return _mm256_slli_epi32(*here, 1) | _mm256_srli_epi32(here[-tile], LAST_COLUMN) |
           _mm256_srli_epi32(*here, 1) | _mm256_slli_epi32(here[tile], LAST_COLUMN) | *here |
           (above & upper) | _mm256_andnot_si256(upper, below);
}

AVX2_KERNEL static size_t sweep_avx2(const struct sweep *sweep, const uint32_t *list, size_t count,
                                     struct tile_gain *reports) {
    const struct tiles tiles = sweep->tiles;
    const uint8_t *watches = sweep->watches;
    const size_t wave = sweep->wave;
    const size_t colour = sweep->colour;
    const size_t added_watch = sweep->added_watch;
    const __m256i upper = _mm256_set1_epi32((int)upper_row_bits(sweep->colour));
    size_t report_count = 0;
    for (const uint32_t *end = list + count; list != end; list++) {
        const uint32_t index = *list;
        struct tile *tile = &tiles.all[index];
        __m256i *vacant = (void *)&tile->vacant[colour];
        __m256i *reached = (void *)&tile->reached[wave][colour];
        const void *before = &tile->reached[wave][1 - colour];
        const void *watched = &sweep->watched_cells[watches[index] | added_watch];
        const __m256i gain = beside_avx2(before, (ptrdiff_t)tiles.stride, upper) & *vacant;
        *vacant ^= gain;
        *reached |= gain;
        if (!_mm256_testz_si256(gain, _mm256_loadu_si256(watched))) {
            _mm256_storeu_si256((void *)&reports[report_count].cells, gain);
            reports[report_count++].tile = index;
        }
    }
    return report_count;
}
#endif

bool sweep_open(struct sweep *sweep, const struct tiles *tiles, unsigned wave,
                struct arena *arena) {
    *sweep = (struct sweep){*tiles, wave, .watches = arena_take(arena, tiles->count, 1)};
    sweep->kernel = sweep_lanewise;
#if PURI_HAS_AVX2_KERNELS
    if (cpu_runs_avx2_kernels()) {
        sweep->kernel = sweep_avx2;
    }
#endif
    for (unsigned watch = 0; watch < WATCH_COUNT; watch++) {
        sweep->watched_cells[watch] = cells_watched_by(watch);
    }
    return sweep->watches != NULL;
}
