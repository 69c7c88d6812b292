/* Different strings, numbered in the order of their arrival. Start from `{0}`. */
#ifndef PURI_STRING_SET_H
#define PURI_STRING_SET_H

#include "base/arena.h"
#include "memory/hash_table.h"

struct string_set {
    const char **items;
    size_t count;
    struct hash_table numbers; /* of the items, plus 1 */
    struct arena arena;
};

/* The string's number. A new one is copied. */
uint32_t string_set_add(struct string_set *set, const char *string);

void string_set_release(struct string_set *set);

#endif
