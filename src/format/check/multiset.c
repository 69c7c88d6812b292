#include "format/check/multiset.h"

#include "format/parse/range.h"
#include "memory/must.h"

#include <stdlib.h>

/* Additions are forgotten latest first, so an entry can be emptied without breaking the way to any
 * other: those that stepped over it came later, and have gone. */
struct multiset_entry {
    uint32_t first; /* the number's place in `added` */
    uint32_t count; /* 0 in an empty entry */
};

static struct multiset_entry *entry_for(const struct multiset *multiset, long long number) {
    size_t at = (size_t)hash_with(number, 0) & (multiset->table_size - 1);
    while (multiset->table[at].count != 0 && multiset->added[multiset->table[at].first] != number) {
        at = (at + 1) & (multiset->table_size - 1);
    }
    return &multiset->table[at];
}

static size_t enter(struct multiset *multiset, size_t place) {
    struct multiset_entry *entry = entry_for(multiset, multiset->added[place]);
    entry->first = entry->count == 0 ? (uint32_t)place : entry->first;
    return entry->count++;
}

static void grow(struct multiset *multiset) {
    struct multiset old = *multiset;
    multiset->table_size = old.table_size != 0 ? 2 * old.table_size : 16;
    size_t bytes = multiset->table_size * sizeof *multiset->table;
    multiset->table = memset(must_malloc(bytes), 0, bytes);
    multiset->added = must_malloc(multiset->table_size / 2 * sizeof *multiset->added);
    for (size_t i = 0; i < old.count; i++) {
        multiset->added[i] = old.added[i];
        enter(multiset, i);
    }
    multiset_release(&old);
}

size_t multiset_count(const struct multiset *multiset, long long number) {
    return multiset->count != 0 ? entry_for(multiset, number)->count : 0;
}

size_t multiset_add(struct multiset *multiset, long long number) {
    if (multiset->count == multiset->table_size / 2) {
        grow(multiset);
    }
    multiset->added[multiset->count] = number;
    return enter(multiset, multiset->count++);
}

void multiset_keep(struct multiset *multiset, size_t count) {
    while (multiset->count > count) {
        entry_for(multiset, multiset->added[--multiset->count])->count--;
    }
}

void multiset_release(struct multiset *multiset) {
    free(multiset->added);
    free(multiset->table);
    *multiset = (struct multiset){0};
}
