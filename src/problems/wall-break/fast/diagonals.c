/* A strip of BLOCK_ROWS rows, each shifted one further right than the last, has the diagonals for
 * its columns. What remains is to transpose it. */
#include "problems/wall-break/fast/diagonals.h"

#include "base/cpu.h"
#include "base/sizes.h"

#include <string.h>

enum { OUTSIDE = UINT8_MAX, TILE_COLUMNS = 16 };

struct strip {
    uint8_t *cells;
    size_t stride;
    size_t first_row;
    size_t width;
};

static uint8_t *block_of_column(const struct diagonals *diagonals, const struct strip *strip,
                                size_t column) {
    const struct diagonal *line = &diagonals->lines[1 + strip->first_row + column];
    return diagonals->tolls + (line->origin + (ptrdiff_t)strip->first_row);
}

static void transpose(const struct diagonals *diagonals, const struct strip *strip) {
    for (size_t column = 0; column < strip->width; column++) {
        uint8_t *block = block_of_column(diagonals, strip, column);
        for (size_t row = 0; row < BLOCK_ROWS; row++) {
            block[row] = (uint8_t)(strip->cells[row * strip->stride + column] - '0');
        }
    }
}

#if PURI_HAS_AVX2_KERNELS
#include <immintrin.h>

/* Four such perfect shuffles transpose a square of 16 by 16 bytes, in each half of the vectors. */
AVX2_KERNEL static inline void interleave(const __m256i *from, __m256i *to) {
#pragma GCC unroll 8
    for (size_t i = 0; i < TILE_COLUMNS / 2; i++) {
        to[2 * i] = _mm256_unpacklo_epi8(from[i], from[i + TILE_COLUMNS / 2]);
        to[2 * i + 1] = _mm256_unpackhi_epi8(from[i], from[i + TILE_COLUMNS / 2]);
    }
}

AVX2_KERNEL static void transpose_avx2(const struct diagonals *diagonals,
                                       const struct strip *strip) {
    for (size_t first = 0; first < strip->width; first += TILE_COLUMNS) {
        __m256i tile[TILE_COLUMNS];
        __m256i shuffled[TILE_COLUMNS];
        for (size_t row = 0; row < TILE_COLUMNS; row++) {
            const uint8_t *upper = strip->cells + row * strip->stride + first;
            const uint8_t *lower = upper + TILE_COLUMNS * strip->stride;
            tile[row] =
                _mm256_sub_epi8(_mm256_loadu2_m128i((const void *)lower, (const void *)upper),
                                _mm256_set1_epi8('0'));
        }
        interleave(tile, shuffled);
        interleave(shuffled, tile);
        interleave(tile, shuffled);
        interleave(shuffled, tile);
        for (size_t i = 0; i < smaller(TILE_COLUMNS, strip->width - first); i++) {
            _mm256_store_si256((void *)block_of_column(diagonals, strip, first + i), tile[i]);
        }
    }
}
#endif

static void lay_out(struct diagonals *diagonals, const puri_grid *grid) {
    size_t blocks = 1;
    for (size_t number = 0; number <= diagonals->last + 1; number++) {
        const size_t steps = smaller(larger(number, 1), diagonals->last) - 1;
        const size_t first = (steps - smaller(steps, grid->columns - 1)) / BLOCK_ROWS;
        const size_t end = smaller(steps, grid->rows - 1) / BLOCK_ROWS + 1;
        diagonals->lines[number] = (struct diagonal){
            ((ptrdiff_t)blocks - (ptrdiff_t)first) * BLOCK_ROWS, (uint32_t)first, (uint32_t)end};
        blocks += end - first + 1;
    }
    diagonals->layer_size = blocks * BLOCK_ROWS;
}

static void fill_tolls(const struct diagonals *diagonals, const puri_grid *grid,
                       struct strip *strip) {
    memset(strip->cells, OUTSIDE, BLOCK_ROWS * strip->stride);
    for (; strip->first_row < grid->rows; strip->first_row += BLOCK_ROWS) {
        const size_t rows = smaller(BLOCK_ROWS, grid->rows - strip->first_row);
        for (size_t i = 0; i < rows; i++) {
            memcpy(strip->cells + i * strip->stride + i, grid_row(grid, strip->first_row + i),
                   grid->columns);
        }
        memset(strip->cells + rows * strip->stride, OUTSIDE, (BLOCK_ROWS - rows) * strip->stride);
        strip->width = grid->columns + rows - 1;
        FASTEST(transpose)(diagonals, strip);
    }
}

uint8_t *diagonals_take_layer(const struct diagonals *diagonals, struct arena *arena) {
    uint8_t *layer = arena_take(arena, diagonals->layer_size + BLOCK_ROWS, 1);
    return layer ? layer + -(uintptr_t)layer % BLOCK_ROWS : NULL;
}

bool diagonals_make(struct diagonals *diagonals, const puri_grid *grid, struct arena *arena) {
    struct strip strip = {.stride = grid->columns + BLOCK_ROWS + TILE_COLUMNS};
    strip.cells = arena_take(arena, BLOCK_ROWS, strip.stride);
    diagonals->last = grid->rows + grid->columns - 1;
    diagonals->lines = arena_take(arena, diagonals->last + 2, sizeof *diagonals->lines);
    if (!strip.cells || !diagonals->lines) {
        return false;
    }
    lay_out(diagonals, grid);
    diagonals->tolls = diagonals_take_layer(diagonals, arena);
    if (diagonals->tolls) {
        fill_tolls(diagonals, grid, &strip);
    }
    return diagonals->tolls != NULL;
}
