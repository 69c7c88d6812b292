#include "judge/test_case.h"

#include "memory/must.h"

const char EXAMPLE_SHAPE[] = "example";
const char VARIED_SHAPE[] = "varied";
const char ENUMERATED_SHAPE[] = "enumerated";

bool is_example(const struct origin *origin) {
    return origin->shape == EXAMPLE_SHAPE;
}

bool is_users_own(const char *name, const struct origin *origin) {
    return is_example(origin) || (name && !origin->shape);
}

bool is_varied(const struct origin *origin) {
    return origin->shape == VARIED_SHAPE;
}

bool is_enumerated(const struct origin *origin) {
    return origin->shape == ENUMERATED_SHAPE;
}

bool is_smallest(const struct origin *origin) {
    enum { SMALLEST_INPUTS = 8 };
    return is_enumerated(origin) && origin->seed <= SMALLEST_INPUTS;
}

bool is_drafted(const struct problem *problem, const struct origin *origin) {
    return problem->drafts_inputs && !problem->has_no_input && !problem->format && origin->shape &&
           !generator_of(problem, origin->shape);
}

enum scale scale_of(const struct problem *problem, const struct origin *origin, struct text input) {
    if (origin->size == (size_t)problem->size->max) {
        return SCALE_FULL;
    }
    return input.length <= LONGEST_SMALL_INPUT ? SCALE_SMALL : SCALE_LARGE;
}

bool has_only_small_numbers(struct text input, size_t most_digits) {
    size_t digits = 0;
    for (size_t i = 0; i < input.length && digits <= most_digits; i++) {
        digits = is_digit(input.bytes[i]) ? digits + 1 : 0;
    }
    return digits <= most_digits;
}

bool is_slight(struct text input) {
    enum { LONGEST_SLIGHT_INPUT = 40 };
    return input.length <= LONGEST_SLIGHT_INPUT && has_only_small_numbers(input, 1);
}

uint64_t shape_bit(const struct problem *problem, const struct origin *origin) {
    for (size_t i = 0; problem->shapes[i].name; i++) {
        if (problem->shapes[i].name == origin->shape) {
            return UINT64_C(1) << i;
        }
    }
    return 0;
}

const char *origin_name(const struct origin *origin, struct arena *arena) {
    unsigned long long seed = origin->seed;
    return origin->size != 0 ? must_format(arena, "%s-%zu-%llu", origin->shape, origin->size, seed)
                             : must_format(arena, "%s-%llu", origin->shape, seed);
}

const char *origin_command(const char *slug, const struct origin *origin, struct arena *arena) {
    if (!origin->shape || is_varied(origin)) {
        return NULL;
    }
    const char *size = origin->size != 0 ? must_format(arena, " --size %zu", origin->size) : "";
    return must_format(arena, "puri gen %s --shape %s%s --seed %llu", slug, origin->shape, size,
                       (unsigned long long)origin->seed);
}
