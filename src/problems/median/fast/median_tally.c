/* The tally is the sorted list in short: so many copies of each value. A pointer stays on the
 * median's slot and knows how many values lie below it. A new value moves the median by at most one
 * place in sorted order, so at most to the next slot in use. Two levels of bits lead there, in a
 * few steps however wide the gap is. */
#include "problems/median/fast/median_tally.h"

#include "base/bits.h"

enum { SLOTS = 1 << 16, WORDS = SLOTS / WORD_BITS, LANES = 16 };

struct median_tally {
    size_t count;
    size_t median; /* its slot */
    size_t below;  /* values in lower slots */
    uint64_t used_words[WORDS / WORD_BITS];
    uint64_t used_slots[WORDS];
    uint32_t copies[SLOTS];
};

static uint32_t slot_of(int32_t value) {
    return (uint32_t)value + SLOTS / 2;
}

/* An inner loop of fixed length is one that compilers turn into vector code. */
bool median_tally_holds(const int32_t *values, size_t count) {
    uint32_t bits = 0;
    for (; count >= LANES && bits < SLOTS; count -= LANES, values += LANES) {
        for (size_t i = 0; i < LANES; i++) {
            bits |= slot_of(values[i]);
        }
    }
    for (size_t i = 0; i < count % LANES; i++) {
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

static uint64_t bits_after(const uint64_t *words, size_t bit) {
    return words[bit / WORD_BITS] & ~(uint64_t)1 << bit % WORD_BITS;
}

static uint64_t bits_before(const uint64_t *words, size_t bit) {
    return words[bit / WORD_BITS] & (((uint64_t)1 << bit % WORD_BITS) - 1);
}

/* Both are called only where there is such a slot. */

static size_t next_used(const struct median_tally *tally, size_t slot) {
    size_t word = slot / WORD_BITS;
    uint64_t slots = bits_after(tally->used_slots, slot);
    if (slots == 0) {
        size_t group = word / WORD_BITS;
        uint64_t words = bits_after(tally->used_words, word);
        while (words == 0) {
            words = tally->used_words[++group];
        }
        word = group * WORD_BITS + lowest_bit(words);
        slots = tally->used_slots[word];
    }
    return word * WORD_BITS + lowest_bit(slots);
}

static size_t previous_used(const struct median_tally *tally, size_t slot) {
    size_t word = slot / WORD_BITS;
    uint64_t slots = bits_before(tally->used_slots, slot);
    if (slots == 0) {
        size_t group = word / WORD_BITS;
        uint64_t words = bits_before(tally->used_words, word);
        while (words == 0) {
            words = tally->used_words[--group];
        }
        word = group * WORD_BITS + highest_bit(words);
        slots = tally->used_slots[word];
    }
    return word * WORD_BITS + highest_bit(slots);
}

static void count_copy(struct median_tally *tally, size_t slot) {
    const size_t word = slot / WORD_BITS;
    if (tally->used_slots[word] == 0) {
        tally->used_words[word / WORD_BITS] |= (uint64_t)1 << word % WORD_BITS;
    }
    tally->used_slots[word] |= (uint64_t)1 << slot % WORD_BITS;
    tally->copies[slot]++;
}

void median_tally_add(struct median_tally *tally, const int32_t *values, size_t count,
                      int32_t *medians) {
    const size_t earlier = tally->count;
    size_t median = tally->median;
    size_t below = tally->below;
    for (size_t i = 0; i < count; i++) {
        const size_t slot = slot_of(values[i]);
        const size_t rank = (earlier + i) / 2;
        count_copy(tally, slot);
        below += slot < median;
        if (rank < below) {
            median = previous_used(tally, median);
            below -= tally->copies[median];
        } else if (rank >= below + tally->copies[median]) {
            below += tally->copies[median];
            median = next_used(tally, median);
        }
        medians[i] = (int32_t)median - SLOTS / 2;
    }
    tally->count += count;
    tally->median = median;
    tally->below = below;
}
