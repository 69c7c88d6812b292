/* Sets of 64 things as words. Inside an AVX2_KERNEL each of these is one instruction. */
#ifndef PURI_BITS_H
#define PURI_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { WORD_BITS = 64 };

/* For a larger set, in an array of words. */
static inline bool bits_hold(const uint64_t *words, size_t bit) {
    return words[bit / WORD_BITS] >> bit % WORD_BITS & 1;
}

static inline unsigned count_bits(uint64_t word) {
#ifdef __GNUC__
    return (unsigned)__builtin_popcountll(word);
#else
    unsigned count = 0;
    for (; word != 0; word &= word - 1) {
        count++;
    }
    return count;
#endif
}

/* The lowest set bit and every bit below it. */
static inline uint64_t through_lowest_bit(uint64_t word) {
    return word ^ (word - 1);
}

/* The place of the lowest set bit of a word that is not 0. */
static inline unsigned lowest_bit(uint64_t word) {
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(word);
#else
    return count_bits(through_lowest_bit(word)) - 1;
#endif
}

/* The place of the highest set bit of a word that is not 0. */
static inline unsigned highest_bit(uint64_t word) {
#ifdef __GNUC__
    return WORD_BITS - 1 - (unsigned)__builtin_clzll(word);
#else
    unsigned place = 0;
    for (; word > 1; word /= 2) {
        place++;
    }
    return place;
#endif
}

#endif
