/* Memory that is taken piece by piece and released all at once. Start from `{0}`. */
#ifndef PURI_ARENA_H
#define PURI_ARENA_H

#include <stddef.h>

struct arena {
    struct arena_block *newest;
};

/* `count` zeroed items, aligned for any type, or NULL if memory has run out. */
void *arena_take(struct arena *arena, size_t count, size_t item_size);

/* Leaves the arena empty and ready for use again. */
void arena_release(struct arena *arena);

#endif
