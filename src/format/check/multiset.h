/* Counts how often each number has been added, and can forget the latest. Start from `{0}`. */
#ifndef PURI_MULTISET_H
#define PURI_MULTISET_H

#include <stddef.h>

struct multiset {
    long long *added; /* in order */
    size_t count;
    struct multiset_entry *table; /* a hash table, at most half full */
    size_t table_size;
};

size_t multiset_count(const struct multiset *multiset, long long number);

/* Returns how often the number was there already. */
size_t multiset_add(struct multiset *multiset, long long number);

/* Forgets all but the first `count` additions. */
void multiset_keep(struct multiset *multiset, size_t count);

void multiset_release(struct multiset *multiset);

#endif
