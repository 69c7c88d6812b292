#include "support/format_promises.h"

#include "memory/must.h"
#include "support/simpler.h"

enum { MOST_ENUMERATED = 6000, MOST_SHRINKS = 20000 };

static bool is_legal(const struct problem *problem, const struct writer *input) {
    return problem->validate(problem->self, must_text(input), NULL) == PURI_OK;
}

const char *check_enumeration(const struct problem *problem, struct writer *input) {
    size_t length = 0;
    for (uint64_t i = 0; problem->enumerate(problem->self, i, input) == CANDIDATE_READY; i++) {
        if (!is_legal(problem, input) || input->length < length || i > MOST_ENUMERATED) {
            return "tiny inputs are legal, few, and smallest first";
        }
        length = input->length;
    }
    return NULL;
}

const char *check_shape(const struct format *format, const struct shape *shape, uint64_t seed,
                        size_t size, struct writer *input) {
    const struct problem problem = problem_of_format(format);
    if (problem.generate(format, shape, seed, size, input, NULL) != PURI_OK ||
        !is_legal(&problem, input)) {
        return "generated inputs are legal";
    }
    struct writer again = {0};
    const char *broken = NULL;
    problem.generate(format, shape, seed, size, &again, NULL);
    if (!same_text(must_text(&again), must_text(input))) {
        broken = "a seed gives one input";
    } else if (format_respell(format, must_text(input), &again, NULL) != PURI_OK ||
               !same_text(must_text(&again), must_text(input))) {
        broken = "a legal input is respelt as itself";
    }
    writer_release(&again);
    return broken;
}

static const char *check_variation(const struct problem *problem, uint64_t seed,
                                   struct text input) {
    enum { STRIDE = 37 };
    SCOPED(writer) varied = {0};
    void *shrinker = problem->open_shrinker(problem->self, input);
    const char *broken = NULL;
    for (size_t step = seed % STRIDE; step < VARIATIONS; step += STRIDE) {
        if (problem->varied(problem->self, shrinker, step, &varied) &&
            !is_legal(problem, &varied)) {
            broken = "variations are legal";
        }
    }
    problem->close_shrinker(problem->self, shrinker);
    return broken;
}

const char *check_shrinking(const struct problem *problem, uint64_t seed, struct writer *input) {
    struct random random = {seed};
    struct writer simpler = {0};
    const char *broken = check_variation(problem, seed, must_text(input));
    size_t shrinks = 0;
    /* A walk from step 0 that finds nothing ends it. */
    for (size_t first = 1, step = 1; !broken; step++) {
        enum candidate candidate = simpler_than(problem, must_text(input), step, &simpler);
        if (candidate == CANDIDATE_NONE_LEFT && first == 0) {
            break;
        }
        if (candidate == CANDIDATE_READY) {
            broken = !is_legal(problem, &simpler) ? "simplifications are legal"
                     : ++shrinks > MOST_SHRINKS   ? "shrinking ends"
                                                  : NULL;
            input->length = 0;
            write_bytes(input, simpler.buffer, simpler.length);
        }
        if (candidate != CANDIDATE_SKIPPED) {
            first = candidate == CANDIDATE_READY ? random_below(&random, 200) : 0;
            step = first - 1;
        }
    }
    writer_release(&simpler);
    return broken;
}
