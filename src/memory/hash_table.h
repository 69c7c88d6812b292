/* A map from 64-bit keys to counts, or other numbers that begin as 0. Start from `{0}`. */
#ifndef PURI_HASH_TABLE_H
#define PURI_HASH_TABLE_H

#include "base/annotations.h"
#include "base/text.h"

#include <stdint.h>

struct hash_table {
    struct hash_slot *slots; /* open addressing, at most three quarters full */
    size_t capacity;
    size_t count;
    size_t at_zero; /* the number of key 0, which in a slot means that it is free */
};

/* A hash of two things, in their order. */
static inline long long hash_with(long long so_far, long long value) {
    const uint64_t mixed = ((uint64_t)so_far + 0x632BE59BD9B4E019U) * 0x9E3779B97F4A7C15U;
    const uint64_t sum = (mixed ^ mixed >> 29) + (uint64_t)value;
    return (long long)sum;
}

long long hash_of(struct text text);

/* Where the key's number is kept until the next call. */
NEVER_NULL size_t *hash_table_at(struct hash_table *table, long long key);
size_t hash_table_get(const struct hash_table *table, long long key);

void hash_table_release(struct hash_table *table);

#endif
