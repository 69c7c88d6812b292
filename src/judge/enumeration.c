#include "judge/enumeration.h"

#include "memory/must.h"

#include <stdlib.h>

struct enumeration enumeration_list(const struct problem *problem) {
    struct enumeration list = {.problem = problem};
    SCOPED(writer) input = {0};
    enum candidate candidate = problem->enumerate ? CANDIDATE_SKIPPED : CANDIDATE_NONE_LEFT;
    for (uint64_t index = 0; candidate != CANDIDATE_NONE_LEFT; index++) {
        candidate = problem->enumerate(problem->self, index, &input);
        if (candidate == CANDIDATE_READY) {
            list.indices = must_grow(list.indices, list.count, sizeof *list.indices);
            list.indices[list.count++] = index;
        }
    }
    return list;
}

struct origin enumeration_make(const struct enumeration *enumeration, size_t position,
                               struct writer *out) {
    const struct problem *problem = enumeration->problem;
    problem->enumerate(problem->self, enumeration->indices[position], out);
    return (struct origin){.shape = ENUMERATED_SHAPE, .seed = position + 1};
}

/* One pick falls at random in each equal stretch: a fixed stride would keep meeting the same last
 * digits of the count, which are the same cells of a grid. */
size_t enumeration_pick(const struct enumeration *enumeration, size_t pick, size_t picks) {
    size_t smallest = picks / 4;
    if (pick < smallest) {
        return pick;
    }
    size_t rest = enumeration->count - smallest;
    size_t first = (pick - smallest) * rest / (picks - smallest);
    size_t end = (pick - smallest + 1) * rest / (picks - smallest);
    return smallest + first + random_below(&(struct random){pick}, end - first);
}

void enumeration_release(struct enumeration *enumeration) {
    free(enumeration->indices);
    *enumeration = (struct enumeration){0};
}
