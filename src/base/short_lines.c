/* A block of text is read in two passes, neither of which branches on a line's length. The first
 * copies out the head of every line: the eight bytes that follow a line end. The second turns eight
 * heads at a time into numbers. A block with any doubtful line is left whole to the caller. */
#include "base/short_lines.h"

#include "base/cpu.h"

#if PURI_HAS_AVX2_KERNELS
#include <immintrin.h>
#include <string.h>

enum {
    MASK_BYTES = 64,
    BLOCK_BYTES = 16 * MASK_BYTES,
    HEAD_BYTES = 8,
    LANES = 8,
    BURST = 4,
    ZERO_LINE = '0' | '\n'
                          << 8
};

AVX2_KERNEL static uint64_t line_ends_at(const char *text) {
    const __m256i line_end = _mm256_set1_epi8('\n');
    __m256i low = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)text), line_end);
    __m256i high = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)(text + 32)), line_end);
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)_mm256_movemask_epi8(high) << 32;
}

/* Heads are copied in bursts, so the loop's length is easy to predict. A spare copy comes from just
 * past the mask's bytes, and the next true head overwrites it. */
AVX2_KERNEL static size_t copy_heads(const char *block, uint64_t *heads) {
    size_t count = 0;
    for (const char *text = block; text < block + BLOCK_BYTES; text += MASK_BYTES) {
        uint64_t ends = line_ends_at(text);
        uint64_t *head = heads + count;
        count += (size_t)_mm_popcnt_u64(ends);
        do {
#pragma GCC unroll 4
            for (size_t i = 0; i < BURST; i++, ends = _blsr_u64(ends)) {
                memcpy(head++, text + 1 + _tzcnt_u64(ends), HEAD_BYTES);
            }
        } while (ends != 0);
    }
    return count;
}

/* Four heads, each as two halves of four digits, with the number's sign on both. Sets bits in
 * `*doubts` for a line that is long, has a stray byte, or has no digit or a needless 0 in front. */
AVX2_KERNEL static inline __m256i halves_of(const uint64_t *heads, __m256i *doubts) {
    const __m256i zero = _mm256_setzero_si256();
    const __m256i bytes = _mm256_loadu_si256((const void *)heads);
    __m256i ends = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('\n'));
    __m256i in_line = _mm256_andnot_si256(ends, _mm256_add_epi64(ends, _mm256_set1_epi64x(-1)));
    __m256i minus =
        _mm256_cmpeq_epi64(_mm256_slli_epi64(bytes, 56), _mm256_set1_epi64x((long long)'-' << 56));
    __m256i in_digits = _mm256_andnot_si256(_mm256_srli_epi64(minus, 56), in_line);
    __m256i digits = _mm256_and_si256(_mm256_sub_epi8(bytes, _mm256_set1_epi8('0')), in_digits);

    __m256i first_digit = _mm256_andnot_si256(_mm256_slli_epi64(in_digits, 8), digits);
    __m256i is_zero = _mm256_cmpeq_epi64(_mm256_slli_epi64(bytes, 48),
                                         _mm256_set1_epi64x((long long)ZERO_LINE << 48));
    __m256i starts_badly = _mm256_andnot_si256(is_zero, _mm256_cmpeq_epi64(first_digit, zero));
    __m256i is_long = _mm256_cmpeq_epi64(ends, zero);
    __m256i strays = _mm256_subs_epu8(digits, _mm256_set1_epi8(9));
    *doubts =
        _mm256_or_si256(_mm256_or_si256(*doubts, strays), _mm256_or_si256(starts_badly, is_long));

    /* Moves the last digit to the last byte, then joins neighbours: in twos, then in fours. */
    __m256i spare_bits = _mm256_sad_epu8(_mm256_andnot_si256(in_line, _mm256_set1_epi8(8)), zero);
    __m256i twos =
        _mm256_maddubs_epi16(_mm256_sllv_epi64(digits, spare_bits), _mm256_set1_epi16(10 | 1 << 8));
    __m256i fours = _mm256_madd_epi16(twos, _mm256_set1_epi32(100 | 1 << 16));
    return _mm256_sub_epi32(_mm256_xor_si256(fours, minus), minus);
}

/* Works in whole vectors: `heads` is padded to one, and `values` has room for it. */
AVX2_KERNEL static bool convert_heads(const uint64_t *heads, size_t count,
                                      struct integer_range range, int32_t *values) {
    __m256i doubts = _mm256_setzero_si256();
    const __m256i lowest = _mm256_set1_epi32(range.lowest);
    const __m256i highest = _mm256_set1_epi32(range.highest);
    for (size_t i = 0; i < count; i += LANES) {
        __m256i front = halves_of(heads + i, &doubts);
        __m256i back = halves_of(heads + i + LANES / 2, &doubts);
        __m256i numbers =
            _mm256_madd_epi16(_mm256_packs_epi32(front, back), _mm256_set1_epi32(10000 | 1 << 16));
        doubts = _mm256_or_si256(doubts, _mm256_or_si256(_mm256_cmpgt_epi32(lowest, numbers),
                                                         _mm256_cmpgt_epi32(numbers, highest)));
        /* Packing interleaves its two sources. */
        _mm256_storeu_si256((void *)(values + i),
                            _mm256_permute4x64_epi64(numbers, _MM_SHUFFLE(3, 1, 2, 0)));
    }
    return _mm256_testz_si256(doubts, doubts);
}

AVX2_KERNEL static size_t read_avx2(const char **at, const char *end, struct integer_range range,
                                    int32_t *values, size_t wanted) {
    uint64_t heads[BLOCK_BYTES + LANES];
    const char *block = *at - 1;
    size_t done = 0;
    for (; end - block > BLOCK_BYTES + 2 * LANES; block += BLOCK_BYTES) {
        const size_t count = copy_heads(block, heads);
        for (size_t i = 0; i < LANES; i++) {
            heads[count + i] = heads[0];
        }
        /* A block of empty lines must not be stored: there is room only for what the text fills. */
        if (count > BLOCK_BYTES / 2 || done + count + LANES > wanted ||
            !convert_heads(heads, count, range, values + done)) {
            break;
        }
        done += count;
    }
    /* The last line that was read may reach into the next block. */
    while (*block != '\n') {
        block++;
    }
    *at = block + 1;
    return done;
}

size_t short_lines_read(const char **at, const char *end, struct integer_range range,
                        int32_t *values, size_t wanted) {
    return cpu_runs_avx2_kernels() ? read_avx2(at, end, range, values, wanted) : 0;
}
#else
/* The caller's own loop is the portable twin. */
size_t short_lines_read(const char **at, const char *end, struct integer_range range,
                        int32_t *values, size_t wanted) {
    (void)at, (void)end, (void)range, (void)values, (void)wanted;
    return 0;
}
#endif
