/* What the files of the tooling of prime-path share. */
#ifndef PURI_PRIME_PATH_TOOLING_H
#define PURI_PRIME_PATH_TOOLING_H

#include "problems/prime-path/prime_path_rules.h"
#include "tooling/tooling.h"

extern const struct core prime_path_core;
extern const struct tooling prime_path_tooling;
extern const struct mistakes PRIME_PATH_MISTAKES;

static inline unsigned count_different_digits(unsigned one, unsigned other) {
    unsigned count = 0;
    for (; one != other; one /= 10, other /= 10) {
        count += one % 10 != other % 10;
    }
    return count;
}

extern const struct shape PRIME_PATH_SHAPES[];
bool prime_path_enumerate(uint64_t index, struct arena *arena, void *instance);
bool prime_path_shrink(struct shrink *shrink, void *instance);

witness_hook prime_path_witness;
draw_hook prime_path_draw;

#endif
