#include "format/bag.h"

#include "format/range.h"
#include "memory/must.h"

#include <stdlib.h>

/* Additions are forgotten latest first, so an entry can be emptied without breaking the way to any
 * other: those that stepped over it came later, and have gone. */
struct bag_entry {
    uint32_t first; /* the number's place in `added` */
    uint32_t count; /* 0 in an empty entry */
};

static struct bag_entry *entry_for(const struct bag *bag, long long number) {
    size_t at = (size_t)fingerprint_with(number, 0) & (bag->table_size - 1);
    while (bag->table[at].count != 0 && bag->added[bag->table[at].first] != number) {
        at = (at + 1) & (bag->table_size - 1);
    }
    return &bag->table[at];
}

static size_t enter(struct bag *bag, size_t place) {
    struct bag_entry *entry = entry_for(bag, bag->added[place]);
    entry->first = entry->count == 0 ? (uint32_t)place : entry->first;
    return entry->count++;
}

static void grow(struct bag *bag) {
    struct bag old = *bag;
    bag->table_size = old.table_size != 0 ? 2 * old.table_size : 16;
    size_t bytes = bag->table_size * sizeof *bag->table;
    bag->table = memset(must_malloc(bytes), 0, bytes);
    bag->added = must_malloc(bag->table_size / 2 * sizeof *bag->added);
    for (size_t i = 0; i < old.count; i++) {
        bag->added[i] = old.added[i];
        enter(bag, i);
    }
    bag_release(&old);
}

size_t bag_count(const struct bag *bag, long long number) {
    return bag->count != 0 ? entry_for(bag, number)->count : 0;
}

size_t bag_add(struct bag *bag, long long number) {
    if (bag->count == bag->table_size / 2) {
        grow(bag);
    }
    bag->added[bag->count] = number;
    return enter(bag, bag->count++);
}

void bag_keep(struct bag *bag, size_t count) {
    while (bag->count > count) {
        entry_for(bag, bag->added[--bag->count])->count--;
    }
}

void bag_release(struct bag *bag) {
    free(bag->added);
    free(bag->table);
    *bag = (struct bag){0};
}
