#include "problems/registry.h"

#define PROBLEM(name)                                                                              \
    extern const struct tooling name##_tooling;                                                    \
    witness_hook name##_witness;                                                                   \
    draw_hook name##_draw;
#include "problems/registry.def"
#undef PROBLEM

const struct tooling *const PROBLEMS[] = {
#define PROBLEM(name) &name##_tooling,
#include "problems/registry.def"
#undef PROBLEM
    NULL};

const struct tooling *find_problem(const char *name) {
    for (const struct tooling *const *problem = PROBLEMS; *problem; problem++) {
        if (core_is_called((*problem)->core, name)) {
            return *problem;
        }
    }
    return NULL;
}

struct picture_hooks picture_hooks_of(const struct tooling *problem) {
    static const struct picture_hooks HOOKS[] = {
#define PROBLEM(name) {name##_witness, name##_draw},
#include "problems/registry.def"
#undef PROBLEM
    };
    size_t index = 0;
    while (PROBLEMS[index] != problem) {
        index++;
    }
    return HOOKS[index];
}
