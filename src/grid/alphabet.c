#include "grid/alphabet.h"

#include "base/cpu.h"

struct alphabet alphabet_of(const char *letters) {
    struct alphabet alphabet = {{0}};
    for (; *letters != '\0'; letters++) {
        alphabet.high_nibbles[*letters & 15] |= (uint8_t)(1U << (*letters >> 4));
    }
    return alphabet;
}

static size_t span_bytewise(const struct alphabet *alphabet, const char *text, size_t length) {
    const unsigned char *bytes = (const unsigned char *)text;
    size_t span = 0;
    while (span < length && (alphabet->high_nibbles[bytes[span] & 15] >> (bytes[span] >> 4) & 1)) {
        span++;
    }
    return span;
}

#if PURI_HAS_AVX2_KERNELS
#include <immintrin.h>

enum { VECTOR_BYTES = 32 };

/* Needs a whole vector of text; the last load overlaps the one before instead of overrunning. */
AVX2_KERNEL static size_t span_avx2(const struct alphabet *alphabet, const char *text,
                                    size_t length) {
    const __m256i table =
        _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)alphabet->high_nibbles));
    const __m256i bit_of_nibble = _mm256_set1_epi64x((long long)0x8040201008040201ULL);
    const size_t last = length - VECTOR_BYTES;
    for (size_t at = 0;; at = at + VECTOR_BYTES < last ? at + VECTOR_BYTES : last) {
        __m256i bytes = _mm256_loadu_si256((const void *)(text + at));
        __m256i high = _mm256_and_si256(_mm256_srli_epi16(bytes, 4), _mm256_set1_epi8(15));
        /* A shuffle gives 0 for a byte past ASCII, so those match nothing. */
        __m256i match = _mm256_and_si256(_mm256_shuffle_epi8(table, bytes),
                                         _mm256_shuffle_epi8(bit_of_nibble, high));
        unsigned strays =
            (unsigned)_mm256_movemask_epi8(_mm256_cmpeq_epi8(match, _mm256_setzero_si256()));
        if (strays != 0) {
            return at + _tzcnt_u32(strays);
        }
        if (at == last) {
            return length;
        }
    }
}
#endif

size_t alphabet_span(const struct alphabet *alphabet, const char *text, size_t length) {
#if PURI_HAS_AVX2_KERNELS
    if (length >= VECTOR_BYTES && cpu_runs_avx2_kernels()) {
        return span_avx2(alphabet, text, length);
    }
#endif
    return span_bytewise(alphabet, text, length);
}
