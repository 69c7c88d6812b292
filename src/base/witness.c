#include "base/witness.h"

#include <stdlib.h>

struct witness_holder {
    struct arena arena;
    max_align_t witness[];
};

static struct witness_holder *holder_of(void *witness) {
    return (void *)((char *)witness - offsetof(struct witness_holder, witness));
}

void *witness_new(size_t size) {
    struct witness_holder *holder = calloc(1, sizeof *holder + size);
    return holder ? holder->witness : NULL;
}

struct arena *witness_arena(void *witness) {
    return &holder_of(witness)->arena;
}

void *witness_take(void *witness, size_t count, size_t item_size) {
    return witness ? arena_take(witness_arena(witness), count, item_size) : NULL;
}

void *witness_if_filled(void *witness, bool is_filled) {
    if (!is_filled) {
        puri_witness_free(witness);
    }
    return is_filled ? witness : NULL;
}

void puri_witness_free(void *witness) {
    if (witness) {
        arena_release(witness_arena(witness));
        free(holder_of(witness));
    }
}
