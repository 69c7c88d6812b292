#include "problem/assembly/assemble.h"

#include "base/sizes.h"
#include "format/format.h"
#include "problem/assembly/undescribed_inputs.h"
#include "text/language.h"

enum { GENERATED_CASES = 100 };
/* The defaults of problemtools. */
enum { PACKAGE_MEGABYTES = 1024, PACKAGE_OUTPUT = 8 * MEBIBYTE };

/* A generator's inputs have no size that puri knows, so none counts as the largest. */
static const struct bound NO_SIZE = {.name = "", .min = 1, .max = 2};
static const struct shape GENERATOR_SHAPES[] = {
    {"generated", .purpose = N_("what the generator prints for the seed")}, {0}};
static const struct suite_size GENERATOR_SUITE[] = {{1, GENERATED_CASES}, {0}};

static puri_status write_seed(const void *self, const struct shape *shape, uint64_t seed,
                              size_t size, struct writer *out, puri_error *error) {
    (void)self, (void)shape, (void)size, (void)error;
    out->length = 0;
    write_format(out, "%llu", (unsigned long long)seed);
    return PURI_OK;
}

void assemble_problem(struct problem *problem, const struct format *format) {
    const struct limits stated = problem->stated;
    const size_t usual_megabytes = problem->is_package ? PACKAGE_MEGABYTES : USUAL_MEGABYTES;
    problem->limits.seconds = stated.seconds != 0 ? stated.seconds : USUAL_SECONDS;
    problem->limits.megabytes = stated.megabytes != 0 ? stated.megabytes : usual_megabytes;
    if (format) {
        format_describe(format, problem);
    } else {
        leave_undescribed(problem);
    }
    const bool has_generator = problem->helpers[ACTOR_GENERATOR].path != NULL;
    if (problem->has_unrun_validator) {
        problem->simpler = NULL;
    }
    if (!format || has_generator || problem->has_unrun_validator) {
        problem->size = &NO_SIZE;
        problem->shapes = GENERATOR_SHAPES + !has_generator;
        problem->suite = GENERATOR_SUITE + !has_generator;
        problem->generate = write_seed;
        problem->enumerate = NULL;
        problem->enumerates_all = false;
    }
    if (problem->helpers[ACTOR_CHECKER].path ||
        (problem->is_package && problem->output_allowance == 0)) {
        problem->output_allowance = larger(problem->output_allowance, PACKAGE_OUTPUT);
    }
}
