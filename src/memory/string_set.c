#include "memory/string_set.h"

#include "memory/must.h"

#include <stdlib.h>

uint32_t string_set_add(struct string_set *set, const char *string) {
    /* Of two strings with one hash, the later takes the next key. */
    for (long long key = hash_of(text_of(string));; key = hash_with(key, 1)) {
        size_t *number = hash_table_at(&set->numbers, key);
        if (*number == 0) {
            set->items = must_grow(set->items, set->count, sizeof *set->items);
            set->items[set->count++] = must_string(&set->arena, text_of(string));
            *number = set->count;
        }
        if (strcmp(set->items[*number - 1], string) == 0) {
            return (uint32_t)*number - 1;
        }
    }
}

void string_set_release(struct string_set *set) {
    free(set->items);
    hash_table_release(&set->numbers);
    arena_release(&set->arena);
    *set = (struct string_set){0};
}
