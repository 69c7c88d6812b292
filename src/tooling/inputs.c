#include "tooling/inputs.h"

#include "base/sizes.h"
#include "memory/must.h"
#include "text/assets.h"

/* The description may allow more than the contest does, so one of its inputs may be illegal. Even
 * the rarest guarantee is met long before this many tries. */
enum { MOST_TRIES = 1000 };

/* Below the largest size, where a problem has no suite of its own. */
static const struct rung USUAL_SUITE[] = {{1, 2},  {2, 2},  {3, 3},  {4, 3},   {5, 3},   {7, 3},
                                          {10, 3}, {20, 3}, {50, 2}, {100, 1}, {300, 1}, {3000, 1}};
enum { COSTLY_SIZE = 1000 };

/* What is worked out for a problem when it is first needed, and kept. */
struct derived {
    const struct tooling *problem;
    struct format *description;
    struct rung suite[COUNT_OF(USUAL_SUITE) + 3];
    struct derived *next;
};

static struct derived *derived_for(const struct tooling *problem) {
    static struct derived *all;
    struct derived *derived = all;
    while (derived && derived->problem != problem) {
        derived = derived->next;
    }
    if (!derived) {
        derived = must_malloc(sizeof *derived);
        *derived = (struct derived){problem, .next = all};
        all = derived;
    }
    return derived;
}

const struct format *description_of(const struct tooling *problem) {
    struct derived *derived = derived_for(problem);
    if (!derived->description) {
        derived->description = format_open(asset("%s.format", problem->core->slug), NULL);
        format_take_as_written(derived->description);
    }
    return derived->description;
}

/* Where it is cheap, the largest size comes twice, and after the size of the other parity. */
const struct rung *suite_of(const struct tooling *problem) {
    if (problem->suite) {
        return problem->suite;
    }
    struct rung *const suite = derived_for(problem)->suite;
    struct rung *next = suite;
    const size_t largest = (size_t)problem->size->max;
    const bool is_cheap = largest < COSTLY_SIZE;
    for (size_t i = 0; i < COUNT_OF(USUAL_SUITE) && USUAL_SUITE[i].size + 1 < largest; i++) {
        if (USUAL_SUITE[i].size >= (size_t)problem->size->min) {
            *next++ = USUAL_SUITE[i];
        }
    }
    if (is_cheap) {
        *next++ = (struct rung){largest - 1, 1};
    }
    *next = (struct rung){largest, is_cheap ? 2 : 1};
    return suite;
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

static puri_status make_described(const struct tooling *problem, const struct shape *shape,
                                  const struct maker *maker, struct writer *out,
                                  puri_error *error) {
    const struct problem described = problem_of_format(description_of(problem));
    /* The problem's own table says at which sizes it is worth making. */
    struct shape unlimited = *find_shape(described.shapes, shape->described);
    unlimited.largest = 0;
    puri_status status = PURI_INVALID_INPUT;
    for (size_t tries = 0; tries < MOST_TRIES && status != PURI_OK; tries++) {
        must_succeed(described.generate(described.self, &unlimited, random_next(maker->random),
                                        maker->size, out, NULL));
        status = validate_input(problem->core, must_text(out), error);
    }
    return status;
}

static puri_status make_own(const struct tooling *problem, const struct shape *shape,
                            const struct maker *maker, struct writer *out, puri_error *error) {
    void *instance = must_take(maker->arena, 1, problem->core->instance_size);
    shape->make(maker, instance);
    return print_if_legal(problem, instance, out, error);
}

puri_status make_input(const struct tooling *problem, const struct shape *shape, uint64_t seed,
                       size_t size, struct writer *out, puri_error *error) {
    size = larger(shape_smallest(problem->size, shape),
                  smaller(size, shape_largest(problem->size, shape)));
    struct arena arena = {0};
    struct random random = random_named(seed, shape->name);
    random.state = random_next(&random) ^ size;
    const struct maker maker = {&random, &arena, size, shape->variant};
    const puri_status status =
        (shape->make ? make_own : make_described)(problem, shape, &maker, out, error);
    arena_release(&arena);
    return status;
}

static enum candidate if_legal(const struct tooling *problem, enum candidate candidate,
                               struct writer *out) {
    return candidate == CANDIDATE_READY &&
                   validate_input(problem->core, must_text(out), NULL) != PURI_OK
               ? CANDIDATE_SKIPPED
               : candidate;
}

enum candidate enumerated_input(const struct tooling *problem, uint64_t index, struct writer *out) {
    const struct problem described = problem_of_format(description_of(problem));
    return if_legal(problem, described.enumerate(described.self, index, out), out);
}

enum candidate simpler_input(const struct tooling *problem, struct text input, size_t step,
                             struct writer *out) {
    const struct problem described = problem_of_format(description_of(problem));
    return if_legal(problem, described.simpler(described.self, input, step, out), out);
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
    puri_status status = core_read(problem->core, input, REACH_SOLVING, &arena, &instance, error);
    if (status == PURI_NO_MEMORY) {
        exit_without_memory();
    }
    if (status == PURI_OK && problem->print) {
        status = print_if_legal(problem, instance, out, error);
    } else if (status == PURI_OK) {
        status = format_respell(description_of(problem), input, out, error);
        status = status == PURI_OK ? validate_input(problem->core, must_text(out), error) : status;
    }
    arena_release(&arena);
    return status;
}
