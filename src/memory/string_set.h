/* Different strings, numbered in the order of their arrival. Start from `{0}`. */
#ifndef PURI_STRING_SET_H
#define PURI_STRING_SET_H

#include "base/arena.h"

#include <stdint.h>

struct string_set {
    const char **items;
    size_t count;
    uint32_t *slots; /* a hash table, under half full, of item numbers plus 1 */
    size_t slot_count;
    struct arena arena;
};

/* The string's number. A new one is copied. */
uint32_t string_set_add(struct string_set *set, const char *string);

void string_set_release(struct string_set *set);

#endif
