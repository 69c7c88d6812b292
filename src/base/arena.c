#include "base/arena.h"

#include <stdint.h>
#include <stdlib.h>

/* Each piece is an allocation of its own, so that AddressSanitizer sees an overrun of any. */
struct arena_block {
    struct arena_block *older;
    max_align_t items[];
};

void *arena_take(struct arena *arena, size_t count, size_t item_size) {
    if (item_size != 0 && count > (SIZE_MAX - sizeof(struct arena_block)) / item_size) {
        return NULL;
    }
    struct arena_block *block = calloc(1, sizeof *block + count * item_size);
    if (!block) {
        return NULL;
    }
    block->older = arena->newest;
    arena->newest = block;
    return block->items;
}

void arena_release(struct arena *arena) {
    while (arena->newest) {
        struct arena_block *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
