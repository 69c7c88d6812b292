#include "memory/string_set.h"

#include "memory/must.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_SLOTS = 64 };

/* The slot that has the string, or the empty one where it belongs. The hash is FNV-1a. */
static uint32_t *slot_of(const struct string_set *set, const char *string) {
    uint32_t hash = 2166136261U;
    for (const char *at = string; *at != '\0'; at++) {
        hash = (hash ^ (unsigned char)*at) * 16777619U;
    }
    for (;; hash++) {
        uint32_t *slot = &set->slots[hash & (set->slot_count - 1)];
        if (*slot == 0 || strcmp(set->items[*slot - 1], string) == 0) {
            return slot;
        }
    }
}

uint32_t string_set_add(struct string_set *set, const char *string) {
    if (2 * set->count == set->slot_count) {
        set->slot_count = set->count == 0 ? FEWEST_SLOTS : 2 * set->slot_count;
        set->slots = must_take(&set->arena, set->slot_count, sizeof *set->slots);
        for (uint32_t i = 0; i < set->count; i++) {
            *slot_of(set, set->items[i]) = i + 1;
        }
    }
    uint32_t *slot = slot_of(set, string);
    if (*slot == 0) {
        set->items = must_grow(set->items, set->count, sizeof *set->items);
        set->items[set->count++] = must_copy(&set->arena, string, strlen(string) + 1, 1);
        *slot = (uint32_t)set->count;
    }
    return *slot - 1;
}

void string_set_release(struct string_set *set) {
    free(set->items);
    arena_release(&set->arena);
    *set = (struct string_set){0};
}
