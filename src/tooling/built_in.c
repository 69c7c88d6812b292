#include "tooling/built_in.h"

#include "base/core.h"
#include "base/sizes.h"
#include "format/format.h"
#include "memory/must.h"
#include "text/assets.h"
#include "tooling/models.h"

/* Even the rarest guarantee of a contest is met long before the most tries. A trap may not fit its
 * size at all, so that is given up sooner. */
enum { MOST_TRIES = 1000, TRAP_TRIES = 200 };

/* Below the largest size, where a problem has no suite of its own. */
static const struct suite_size USUAL_SUITE[] = {{1, 2},   {2, 2},    {3, 3},   {4, 3},  {5, 3},
                                                {7, 3},   {10, 3},   {20, 3},  {50, 2}, {100, 1},
                                                {300, 1}, {3000, 1}, {7000, 1}};
enum { COSTLY_SIZE = 1000 };

/* The `self` of the hooks. It is kept until the program ends. */
struct built_in {
    const struct problem *table;
    struct suite_size usual_suite[COUNT_OF(USUAL_SUITE) + 3];
    struct format *description;
};

static const struct problem *table_of(const void *self) {
    return ((const struct built_in *)self)->table;
}

static const struct core *core_of(const void *self) {
    return table_of(self)->core;
}

/* examples/formats/SLUG.format is opened on first use, so that `solve` never waits for it. */
static struct problem described(const void *self) {
    struct built_in *built_in = (struct built_in *)self;
    if (!built_in->description) {
        built_in->description = format_open(asset("%s.format", core_of(self)->slug), NULL);
        format_take_as_written(built_in->description);
    }
    return problem_of_format(built_in->description);
}

static puri_status unless_out_of_memory(puri_status status) {
    if (status == PURI_NO_MEMORY) {
        exit_without_memory();
    }
    return status;
}

static puri_status validate(const void *self, struct text input, puri_error *error) {
    return unless_out_of_memory(core_validate(core_of(self), input, error));
}

static puri_status print_if_legal(const void *self, const void *instance, struct writer *out,
                                  puri_error *error) {
    out->length = 0;
    table_of(self)->print(instance, out);
    return validate(self, must_text(out), error);
}

static void solve(const void *self, struct text input, struct writer *out) {
    out->length = 0;
    must_succeed(core_solve(core_of(self), input, out, NULL));
}

static puri_status respell(const void *self, struct text input, struct writer *out,
                           puri_error *error) {
    SCOPED(arena) arena = {0};
    void *instance = NULL;
    puri_status status = core_read(core_of(self), input, REACH_SOLVING, &arena, &instance, error);
    if (unless_out_of_memory(status) == PURI_OK) {
        status = print_if_legal(self, instance, out, error);
    }
    return status;
}

static puri_status check(const void *self, struct text input, struct text output,
                         puri_error *objection) {
    return unless_out_of_memory(core_check(core_of(self), input, output, objection));
}

static struct text shown_example(const void *self, uint64_t number) {
    const char *slug = core_of(self)->slug;
    return number == 1 ? asset("%s.in", slug)
                       : asset("%s-%llu.in", slug, (unsigned long long)number);
}

static enum candidate example(const void *self, uint64_t number, struct writer *out) {
    struct text stored = shown_example(self, number);
    if (!stored.bytes) {
        return CANDIDATE_NONE_LEFT;
    }
    must_succeed(respell(self, stored, out, NULL));
    return CANDIDATE_READY;
}

static enum candidate if_legal(const void *self, enum candidate candidate, struct writer *out) {
    const bool is_illegal =
        candidate == CANDIDATE_READY && validate(self, must_text(out), NULL) != PURI_OK;
    return is_illegal ? CANDIDATE_SKIPPED : candidate;
}

static enum candidate enumerate(const void *self, uint64_t index, struct writer *out) {
    const struct problem plain = described(self);
    return if_legal(self, plain.enumerate(plain.self, index, out), out);
}

static void *open_shrinker(const void *self, struct text input) {
    const struct problem plain = described(self);
    return plain.open_shrinker(plain.self, input);
}

static enum candidate simpler(const void *self, const void *shrinker, size_t step,
                              struct writer *out) {
    const struct problem plain = described(self);
    return if_legal(self, plain.simpler(plain.self, shrinker, step, out), out);
}

static void close_shrinker(const void *self, void *shrinker) {
    const struct problem plain = described(self);
    plain.close_shrinker(plain.self, shrinker);
}

static puri_status make_described(const void *self, const struct shape *shape,
                                  const struct maker *maker, struct writer *out,
                                  puri_error *error) {
    const struct problem plain = described(self);
    /* The problem's own table says at which sizes it is worth making. */
    struct shape unlimited = *find_shape(plain.shapes, shape->described);
    unlimited.largest = 0;
    must_succeed(
        plain.generate(plain.self, &unlimited, random_next(maker->random), maker->size, out, NULL));
    return validate(self, must_text(out), error);
}

static puri_status make_own(const void *self, const struct shape *shape, const struct maker *maker,
                            struct writer *out, puri_error *error) {
    void *instance = must_take(maker->arena, 1, core_of(self)->instance_size);
    shape->make(maker, instance);
    return print_if_legal(self, instance, out, error);
}

static puri_status generate(const void *self, const struct shape *shape, uint64_t seed, size_t size,
                            struct writer *out, puri_error *error) {
    const struct bound *sizes = table_of(self)->size;
    size = larger(shape_smallest(sizes, shape), smaller(size, shape_largest(sizes, shape)));
    struct arena arena = {0};
    struct random random = random_named(seed, shape->name);
    random.state = random_next(&random) ^ size;
    const struct maker maker = {&random, &arena, size, shape->variant};
    for (size_t tries = 1;; tries++) {
        const bool is_last = tries == MOST_TRIES;
        const puri_status status = (shape->make ? make_own : make_described)(
            self, shape, &maker, out, is_last ? error : NULL);
        const bool will_do =
            status == PURI_OK && (!shape->trap.mistake || tries >= TRAP_TRIES ||
                                  is_caught(table_of(self), shape->trap, must_text(out), &arena));
        arena_release(&arena);
        if (will_do || is_last) {
            return status;
        }
    }
}

/* Where it is cheap, the largest size comes twice, and after the size of the other parity. */
static const struct suite_size *fill_usual_suite(const struct bound *sizes,
                                                 struct suite_size *suite) {
    struct suite_size *next = suite;
    const size_t largest = (size_t)sizes->max;
    const bool is_cheap = largest < COSTLY_SIZE;
    for (size_t i = 0; i < COUNT_OF(USUAL_SUITE) && USUAL_SUITE[i].size + 1 < largest; i++) {
        if (USUAL_SUITE[i].size >= (size_t)sizes->min) {
            *next++ = USUAL_SUITE[i];
        }
    }
    if (is_cheap) {
        *next++ = (struct suite_size){largest - 1, 1};
    }
    *next++ = (struct suite_size){largest, is_cheap ? 2 : 1};
    *next = (struct suite_size){0};
    return suite;
}

void complete_built_in(struct problem *problem) {
    struct built_in *self = must_malloc(sizeof *self);
    *self = (struct built_in){.table = problem};
    problem->self = self;
    problem->name = problem->words = problem->core->slug;
    problem->number = problem->core->number;
    problem->stated = problem->limits;
    problem->wants_main_class = text_opens_with(text_of(problem->source), "BOJ");
    problem->takes_one_file = true;
    problem->is_ascii = true;
    if (!problem->suite) {
        problem->suite = fill_usual_suite(problem->size, self->usual_suite);
    }
    problem->validate = validate;
    problem->solve = solve;
    problem->respell = respell;
    problem->check = problem->core->check ? check : NULL;
    problem->example = example;
    problem->shown_example = shown_example;
    problem->enumerate = enumerate;
    problem->generate = generate;
    problem->open_shrinker = open_shrinker;
    problem->simpler = simpler;
    problem->close_shrinker = close_shrinker;
}
