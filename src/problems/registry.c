#include "problems/registry.h"

#define PROBLEM(name) extern const struct tooling name##_tooling;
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
