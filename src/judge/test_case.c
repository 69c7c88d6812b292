#include "judge/test_case.h"

#include "memory/must.h"
#include "os/terminal.h"
#include "text/language.h"

bool is_example(const struct origin *origin) {
    return origin->shape == EXAMPLE_SHAPE;
}

bool is_enumerated(const struct origin *origin) {
    return origin->shape == ENUMERATED_SHAPE;
}

const char *origin_name(const struct origin *origin, struct arena *arena) {
    unsigned long long seed = origin->seed;
    return origin->size != 0 ? must_format(arena, "%s-%zu-%llu", origin->shape, origin->size, seed)
                             : must_format(arena, "%s-%llu", origin->shape, seed);
}

const char *origin_command(const struct tooling *problem, const struct origin *origin,
                           struct arena *arena) {
    if (!origin->shape) {
        return NULL;
    }
    const char *size = origin->size != 0 ? must_format(arena, " --size %zu", origin->size) : "";
    return must_format(arena, "puri gen %s --shape %s%s --seed %llu", problem->core->slug,
                       origin->shape, size, (unsigned long long)origin->seed);
}

enum exit_status origin_make(const struct tooling *problem, const struct origin *origin,
                             struct writer *out) {
    puri_error error;
    puri_status status =
        is_example(origin)
            ? respell_input(problem, example_input(problem, (unsigned)origin->seed), out, &error)
            : make_input(problem, find_shape(problem, origin->shape), origin->seed, origin->size,
                         out, &error);
    if (status != PURI_OK) {
        complain(tr("a fault in puri: it made an illegal input (%s)"), error_wording(&error).text);
        return EXIT_FAULT;
    }
    return EXIT_DONE;
}
