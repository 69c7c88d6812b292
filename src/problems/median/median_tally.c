#include "median_tally.h"

enum { SLOTS = 1 << 16, WORD = 64 };

struct median_tally {
    size_t count;
    size_t median;
    size_t below;
    uint64_t groups[SLOTS / WORD / WORD];
    uint64_t present[SLOTS / WORD];
    uint32_t copies[SLOTS];
};

static uint32_t slot_of(int32_t value) {
    return (uint32_t)value + SLOTS / 2;
}

bool median_tally_holds(const int32_t *values, size_t count) {
    uint32_t bits = 0;
    for (size_t i = 0; i < count; i++) {
        bits |= slot_of(values[i]);
    }
    return bits < SLOTS;
}

struct median_tally *median_tally_new(int32_t first, struct arena *arena) {
    struct median_tally *tally = arena_take(arena, 1, sizeof *tally);
    if (tally) {
        tally->median = slot_of(first);
    }
    return tally;
}

static size_t next_bit(const uint64_t *words, size_t bit) {
    size_t word = bit / WORD;
    uint64_t bits = words[word] & (~(uint64_t)1 << bit % WORD);
    while (bits == 0) {
        bits = words[++word];
    }
    return word * WORD + (size_t)__builtin_ctzll(bits);
}

static size_t previous_bit(const uint64_t *words, size_t bit) {
    size_t word = bit / WORD;
    uint64_t bits = words[word] & (((uint64_t)1 << bit % WORD) - 1);
    while (bits == 0) {
        bits = words[--word];
    }
    return word * WORD + 63 - (size_t)__builtin_clzll(bits);
}

void median_tally_add(struct median_tally *tally, const int32_t *values, size_t count,
                      int32_t *medians) {
    size_t median = tally->median;
    size_t below = tally->below;
    for (size_t i = 0; i < count; i++) {
        const size_t slot = slot_of(values[i]);
        const size_t rank = (tally->count + i) / 2;
        tally->copies[slot]++;
        tally->present[slot / WORD] |= (uint64_t)1 << slot % WORD;
        below += slot < median;
        if (rank < below) {
            median = previous_bit(tally->present, median);
            below -= tally->copies[median];
        } else if (rank >= below + tally->copies[median]) {
            below += tally->copies[median];
            median = next_bit(tally->present, median);
        }
        medians[i] = (int32_t)median - SLOTS / 2;
    }
    tally->median = median;
    tally->below = below;
    tally->count += count;
}
