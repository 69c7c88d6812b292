#include "grid/fast/bit_rows.h"

#include "base/cpu.h"
#include "base/sizes.h"

static void mark_bytewise(const char *cells, size_t count, char symbol, uint64_t *words) {
    for (size_t first = 0; first < count; first += WORD_BITS) {
        uint64_t word = 0;
        for (size_t at = smaller(first + WORD_BITS, count); at > first; at--) {
            word = word << 1 | (cells[at - 1] == symbol);
        }
        words[first / WORD_BITS] |= word;
    }
}

#if PURI_HAS_AVX2_KERNELS
#include <immintrin.h>

enum { VECTOR_BYTES = 32 };

AVX2_KERNEL static uint64_t matches(const char *cells, __m256i symbols) {
    __m256i bytes = _mm256_loadu_si256((const void *)cells);
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, symbols));
}

/* Needs a whole vector of cells; the last load overlaps the one before instead of overrunning. */
AVX2_KERNEL static void mark_avx2(const char *cells, size_t count, char symbol, uint64_t *words) {
    const __m256i symbols = _mm256_set1_epi8(symbol);
    size_t at = 0;
    for (; at + WORD_BITS <= count; at += WORD_BITS) {
        *words++ |= matches(cells + at, symbols) | matches(cells + at + VECTOR_BYTES, symbols)
                                                       << VECTOR_BYTES;
    }
    const size_t rest = count - at;
    if (rest > VECTOR_BYTES) {
        *words |= matches(cells + at, symbols) | matches(cells + count - VECTOR_BYTES, symbols)
                                                     << (rest - VECTOR_BYTES);
    } else if (rest != 0) {
        *words |= matches(cells + count - VECTOR_BYTES, symbols) >> (VECTOR_BYTES - rest);
    }
}
#endif

/* Sets bit i of `words` for each of the `count` cells where cells[i] is `symbol`. */
static void mark_symbol_bits(const char *cells, size_t count, char symbol, uint64_t *words) {
#if PURI_HAS_AVX2_KERNELS
    if (count >= VECTOR_BYTES && cpu_runs_avx2_kernels()) {
        mark_avx2(cells, count, symbol, words);
        return;
    }
#endif
    mark_bytewise(cells, count, symbol, words);
}

bool bit_rows_open(struct bit_rows *set, const puri_grid *grid, struct arena *arena) {
    const size_t stride = grid->columns / WORD_BITS + 1;
    uint64_t *words = arena_take(arena, (grid->rows + 2) * stride, sizeof *words);
    *set = (struct bit_rows){grid->rows, grid->columns, stride, words ? words + stride : NULL};
    return words != NULL;
}

void bit_rows_add(const struct bit_rows *set, const puri_grid *grid, char symbol) {
    for (size_t row = 0; row < grid->rows; row++) {
        mark_symbol_bits(grid_row(grid, row), grid->columns, symbol, bit_row(set, row));
    }
}
