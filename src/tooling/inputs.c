#include "tooling/inputs.h"

#include "base/sizes.h"
#include "format/format.h"
#include "gen/shrink.h"
#include "memory/must.h"
#include "text/assets.h"

const struct shape *find_shape(const struct tooling *problem, const char *name) {
    for (const struct shape *shape = problem->shapes; shape->name; shape++) {
        if (strcmp(shape->name, name) == 0) {
            return shape;
        }
    }
    return NULL;
}

static puri_status validate_input(const struct core *core, struct text input, puri_error *error) {
    puri_status status = core_validate(core, input, error);
    if (status == PURI_NO_MEMORY) {
        exit_without_memory();
    }
    return status;
}

static puri_status print_if_legal(const struct tooling *problem, const void *instance,
                                  struct writer *out, puri_error *error) {
    out->length = 0;
    problem->print(instance, out);
    return validate_input(problem->core, must_text(out), error);
}

puri_status make_input(const struct tooling *problem, const struct shape *shape, uint64_t seed,
                       size_t size, struct writer *out, puri_error *error) {
    size = larger(shape_smallest(problem->size, shape),
                  smaller(size, shape_largest(problem->size, shape)));
    struct arena arena = {0};
    struct random random = random_named(seed, shape->name);
    random.state = random_next(&random) ^ size;
    void *instance = must_take(&arena, 1, problem->core->instance_size);
    shape->make(&(struct maker){&random, &arena, size, shape->variant}, instance);
    puri_status status = print_if_legal(problem, instance, out, error);
    arena_release(&arena);
    return status;
}

static enum candidate offer(const struct tooling *problem, const void *instance,
                            struct writer *out) {
    bool is_legal = print_if_legal(problem, instance, out, NULL) == PURI_OK;
    return is_legal ? CANDIDATE_READY : CANDIDATE_SKIPPED;
}

enum candidate enumerated_input(const struct tooling *problem, uint64_t index, struct writer *out) {
    struct arena arena = {0};
    void *instance = must_take(&arena, 1, problem->core->instance_size);
    enum candidate candidate = problem->enumerate(index, &arena, instance)
                                   ? offer(problem, instance, out)
                                   : CANDIDATE_NONE_LEFT;
    arena_release(&arena);
    return candidate;
}

/* A description may allow more than the contest does. */
static enum candidate simpler_as_described(const struct core *core, struct text input, size_t step,
                                           struct writer *out) {
    const enum candidate candidate =
        format_simplify(asset("%s.format", core->slug), input, step, out);
    return candidate == CANDIDATE_READY && validate_input(core, must_text(out), NULL) != PURI_OK
               ? CANDIDATE_SKIPPED
               : candidate;
}

enum candidate simpler_input(const struct tooling *problem, struct text input, size_t step,
                             struct writer *out) {
    if (!problem->shrink) {
        return simpler_as_described(problem->core, input, step, out);
    }
    struct arena arena = {0};
    void *instance = NULL;
    must_succeed(core_read(problem->core, input, REACH_CONTEST, &arena, &instance, NULL));
    enum candidate candidate = problem->shrink(&(struct shrink){step, &arena}, instance)
                                   ? offer(problem, instance, out)
                                   : CANDIDATE_NONE_LEFT;
    arena_release(&arena);
    return candidate;
}

struct text example_input(const struct tooling *problem, uint64_t number) {
    const char *slug = problem->core->slug;
    return number == 1 ? asset("%s.in", slug)
                       : asset("%s-%llu.in", slug, (unsigned long long)number);
}

puri_status respell_input(const struct tooling *problem, struct text input, struct writer *out,
                          puri_error *error) {
    struct arena arena = {0};
    void *instance = NULL;
    out->length = 0;
    puri_status status = core_read(problem->core, input, REACH_SOLVING, &arena, &instance, error);
    if (status == PURI_OK) {
        problem->print(instance, out);
        status = core_validate(problem->core, must_text(out), error);
    }
    arena_release(&arena);
    if (status == PURI_NO_MEMORY) {
        exit_without_memory();
    }
    return status;
}
