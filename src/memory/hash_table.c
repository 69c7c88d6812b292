#include "memory/hash_table.h"

#include "base/sizes.h"
#include "memory/must.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 16 };

struct hash_slot {
    long long key;
    size_t number;
};

long long hash_of(struct text text) {
    long long hash = (long long)text.length;
    for (size_t at = 0; at < text.length; at += sizeof hash) {
        long long word = 0;
        memcpy(&word, text.bytes + at, smaller(sizeof word, text.length - at));
        hash = hash_with(hash, word);
    }
    return hash;
}

/* The slot that has the key, or the free one where it belongs. */
static struct hash_slot *slot_of(const struct hash_table *table, long long key) {
    size_t at = (size_t)hash_with(key, 0) & (table->capacity - 1);
    while (table->slots[at].key != 0 && table->slots[at].key != key) {
        at = (at + 1) & (table->capacity - 1);
    }
    return &table->slots[at];
}

static void grow(struct hash_table *table) {
    const struct hash_table old = *table;
    table->capacity = larger(2 * old.capacity, FIRST_CAPACITY);
    const size_t bytes = table->capacity * sizeof *table->slots;
    table->slots = memset(must_malloc(bytes), 0, bytes);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].key != 0) {
            *slot_of(table, old.slots[i].key) = old.slots[i];
        }
    }
    free(old.slots);
}

size_t *hash_table_at(struct hash_table *table, long long key) {
    if (key == 0) {
        return &table->at_zero;
    }
    if (table->count == table->capacity / 4 * 3) {
        grow(table);
    }
    struct hash_slot *slot = slot_of(table, key);
    table->count += slot->key == 0;
    slot->key = key;
    return &slot->number;
}

size_t hash_table_get(const struct hash_table *table, long long key) {
    return key == 0 ? table->at_zero : table->count != 0 ? slot_of(table, key)->number : 0;
}

void hash_table_release(struct hash_table *table) {
    free(table->slots);
    *table = (struct hash_table){0};
}
