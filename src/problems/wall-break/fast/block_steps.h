/* One step of wall-break's search, for a block of cells on one diagonal at once. A cell's hand is 0
 * until it is reached, and then 1 more than the most breaks with which it can be left. */
#ifndef PURI_BLOCK_STEPS_H
#define PURI_BLOCK_STEPS_H

#include "base/bits.h"
#include "base/cpu.h"
#include "problems/wall-break/fast/diagonals.h"

#include <string.h>

/* Where row 0 of a diagonal is, or would be, in its layers, and of the hands on either side. */
struct stepping {
    uint8_t *hands;
    const uint8_t *tolls;
    ptrdiff_t before;
    ptrdiff_t here;
    ptrdiff_t after;
};

/* Gives each cell of the block from `row` on its best neighbour's hand, less its own toll. That is
 * never less than it had, since hands only grow. Returns how many cells have gained. */
typedef unsigned block_stepper(const struct stepping *stepping, ptrdiff_t row);

static inline uint8_t better_hand(uint8_t one, uint8_t other) {
    return one > other ? one : other;
}

static inline unsigned step_block(const struct stepping *stepping, ptrdiff_t row) {
    const uint8_t *before = stepping->hands + (stepping->before + row);
    const uint8_t *after = stepping->hands + (stepping->after + row);
    const uint8_t *tolls = stepping->tolls + (stepping->here + row);
    uint8_t *hands = stepping->hands + (stepping->here + row);
    uint8_t stepped[BLOCK_ROWS];
    uint8_t gained = 0;
    for (int i = 0; i < BLOCK_ROWS; i++) {
        uint8_t best =
            better_hand(better_hand(before[i - 1], before[i]), better_hand(after[i], after[i + 1]));
        stepped[i] = (uint8_t)(better_hand(best, tolls[i]) - tolls[i]);
        gained = (uint8_t)(gained + (stepped[i] != hands[i]));
    }
    memcpy(hands, stepped, BLOCK_ROWS);
    return gained;
}

/* Whether the hands from the two ends, in some cell of a block, add up to `enough`. Both have paid
 * the cell's toll, so it is given back once. */
static inline bool hands_meet(const uint8_t *one, const uint8_t *other, const uint8_t *tolls,
                              uint8_t enough) {
    uint64_t words[BLOCK_ROWS / sizeof(uint64_t)];
    uint8_t meets[BLOCK_ROWS];
    for (size_t i = 0; i < BLOCK_ROWS; i++) {
        meets[i] = (uint8_t)(one[i] + other[i] + (tolls[i] == 1)) >= enough;
    }
    memcpy(words, meets, sizeof words);
    return (words[0] | words[1] | words[2] | words[3]) != 0;
}

#if PURI_HAS_AVX2_KERNELS
#include <immintrin.h>

AVX2_KERNEL static inline __m256i load_block(const uint8_t *bytes) {
    return _mm256_loadu_si256((const void *)bytes);
}

AVX2_KERNEL static inline unsigned step_block_avx2(const struct stepping *stepping, ptrdiff_t row) {
    const uint8_t *before = stepping->hands + (stepping->before + row);
    const uint8_t *after = stepping->hands + (stepping->after + row);
    uint8_t *hands = stepping->hands + (stepping->here + row);
    const __m256i best =
        _mm256_max_epu8(_mm256_max_epu8(load_block(before - 1), load_block(before)),
                        _mm256_max_epu8(load_block(after), load_block(after + 1)));
    const __m256i stepped =
        _mm256_subs_epu8(best, load_block(stepping->tolls + (stepping->here + row)));
    const int gained = _mm256_movemask_epi8(_mm256_cmpgt_epi8(stepped, load_block(hands)));
    _mm256_store_si256((void *)hands, stepped);
    return count_bits((uint32_t)gained);
}
#endif

#endif
