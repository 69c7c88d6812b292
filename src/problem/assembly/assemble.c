#include "problem/assembly/assemble.h"

#include "base/sizes.h"
#include "format/format.h"
#include "problem/assembly/test_group.h"
#include "problem/assembly/undescribed_inputs.h"
#include "text/language.h"
#include "text/paths.h"
#include "text/shell_words.h"

/* The defaults of problemtools. */
enum { PACKAGE_MEGABYTES = 1024, PACKAGE_OUTPUT = 8 * MEBIBYTE };

/* A generator's inputs have no size that puri knows, so none counts as the largest. */
static const struct bound NO_SIZE = {.name = "", .min = 1, .max = 2};
static const struct suite_size ONE_SIZE[] = {{1, 1}, {0}};

static const char GENERATED[] = N_("what the generator prints for the seed");

/* Every other seed of a draft breaks its patterns, since the rule behind one may be looser, as <=
 * is than <. Where a draft cannot be met, the validator gets an empty input to refuse. */
static puri_status generate(const void *draft, const struct shape *shape, uint64_t seed,
                            size_t size, struct writer *out, puri_error *error) {
    (void)error;
    out->length = 0;
    if (shape->purpose == GENERATED) {
        const bool is_single = shape->variant;
        write_format(out, "%s\n%llu", shape->name, is_single ? 0 : (unsigned long long)seed);
        return PURI_OK;
    }
    seed = seed % 2 == 0 ? seed + FIRST_WIDE_SEED : seed;
    if (problem_of_format(draft).generate(draft, shape, seed, size, out, NULL) != PURI_OK) {
        out->length = 0;
    }
    return PURI_OK;
}

static struct shape *generators_shapes(const struct problem *problem, struct arena *arena) {
    const size_t count = count_generators(problem);
    struct shape *shapes = must_take(arena, MOST_SHAPES + 1, sizeof *shapes);
    for (size_t i = 0; i < count; i++) {
        const struct helper *generator = &problem->helpers[ACTOR_GENERATOR + i];
        shapes[i] = (struct shape){count == 1 ? "generated"
                                              : shell_word(file_name_of(generator->path), arena),
                                   GENERATED, .variant = generator->is_single, .largest = 1};
    }
    return shapes;
}

static enum candidate enumerate_empty(const void *self, uint64_t index, struct writer *out) {
    (void)self;
    out->length = 0;
    return index == 0 ? CANDIDATE_READY : CANDIDATE_NONE_LEFT;
}

void assemble_problem(struct problem *problem, const struct format *format, struct arena *arena) {
    const struct limits stated = problem->stated;
    const size_t usual_megabytes =
        problem->leaves_limits_open ? PACKAGE_MEGABYTES : USUAL_MEGABYTES;
    problem->limits.seconds = stated.seconds != 0 ? stated.seconds : USUAL_SECONDS;
    problem->limits.megabytes = stated.megabytes != 0 ? stated.megabytes : usual_megabytes;
    if (format) {
        format_describe(format, problem);
        for (struct test_group *group = problem->groups; group; group = group->next) {
            group->comparison.ignores_case |= problem_of_format(format).comparison.ignores_case;
        }
    } else {
        leave_undescribed(problem);
    }
    const bool has_generator = problem->helpers[ACTOR_GENERATOR].path != NULL;
    if (problem->has_unrun_validator) {
        problem->simpler = NULL;
    }
    if (!format || has_generator || problem->has_unrun_validator) {
        problem->size = &NO_SIZE;
        problem->shapes = generators_shapes(problem, arena);
        problem->suite = ONE_SIZE + !has_generator;
        problem->generate = generate;
        problem->enumerate = problem->has_no_input ? enumerate_empty : NULL;
        problem->enumerates_all = problem->has_no_input;
    }
    if (problem->helpers[ACTOR_CHECKER].path ||
        (problem->leaves_limits_open && problem->output_allowance == 0)) {
        problem->output_allowance = larger(problem->output_allowance, PACKAGE_OUTPUT);
    }
    if (format && format_other_layout(format) && problem->generate != generate) {
        struct problem *other = must_copy(arena, problem, 1, sizeof *problem);
        format_describe(format_other_layout(format), other);
        problem->other_layout = other;
    }
}

void adopt_draft(struct problem *problem, const struct format *draft, struct arena *arena) {
    const struct problem drafted = problem_of_format(draft);
    const size_t first = count_generators(problem);
    struct shape *shapes = generators_shapes(problem, arena);
    memcpy(shapes + first, drafted.shapes,
           smaller(count_shapes(drafted.shapes), MOST_SHAPES - first) * sizeof *shapes);
    problem->self = draft;
    problem->shapes = shapes;
    problem->size = drafted.size;
    problem->suite = drafted.suite;
    problem->enumerate = drafted.enumerate;
}
