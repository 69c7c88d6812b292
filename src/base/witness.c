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

void puri_witness_free(void *witness) {
    if (witness) {
        arena_release(witness_arena(witness));
        free(holder_of(witness));
    }
}
