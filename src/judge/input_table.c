#include "judge/input_table.h"

#include "base/sizes.h"
#include "gen/random.h"
#include "memory/must.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

struct input_slot {
    uint64_t fingerprint; /* 0 in a free slot */
    size_t number;
};

uint64_t fingerprint_of(struct text input) {
    struct random mixer = {input.length};
    for (size_t at = 0; at < input.length; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, input.bytes + at, smaller(sizeof word, input.length - at));
        mixer.state = random_next(&mixer) ^ word;
    }
    uint64_t fingerprint = random_next(&mixer);
    return fingerprint != 0 ? fingerprint : 1;
}

static struct input_slot *find_slot(const struct input_table *table, uint64_t fingerprint) {
    size_t index = (size_t)fingerprint & (table->capacity - 1);
    while (table->slots[index].fingerprint != 0 && table->slots[index].fingerprint != fingerprint) {
        index = (index + 1) & (table->capacity - 1);
    }
    return &table->slots[index];
}

static void grow(struct input_table *table) {
    struct input_table old = *table;
    table->capacity = larger(2 * old.capacity, FIRST_CAPACITY);
    table->slots = must_malloc(table->capacity * sizeof *table->slots);
    memset(table->slots, 0, table->capacity * sizeof *table->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].fingerprint != 0) {
            *find_slot(table, old.slots[i].fingerprint) = old.slots[i];
        }
    }
    free(old.slots);
}

size_t *input_table_at(struct input_table *table, uint64_t fingerprint) {
    if (2 * table->count >= table->capacity) {
        grow(table);
    }
    struct input_slot *slot = find_slot(table, fingerprint);
    table->count += slot->fingerprint == 0;
    slot->fingerprint = fingerprint;
    return &slot->number;
}

void input_table_release(struct input_table *table) {
    free(table->slots);
    *table = (struct input_table){0};
}
