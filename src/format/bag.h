/* Counts how often each number has been added, and can forget the latest. Start from `{0}`. */
#ifndef PURI_BAG_H
#define PURI_BAG_H

#include <stddef.h>

struct bag {
    long long *added; /* in order */
    size_t count;
    struct bag_entry *table; /* a hash table, at most half full */
    size_t table_size;
};

size_t bag_count(const struct bag *bag, long long number);

/* Returns how often the number was there already. */
size_t bag_add(struct bag *bag, long long number);

/* Forgets all but the first `count` additions. */
void bag_keep(struct bag *bag, size_t count);

void bag_release(struct bag *bag);

#endif
