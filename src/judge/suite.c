#include "judge/suite.h"

#include "base/sizes.h"
#include "memory/hash_table.h"
#include "memory/must.h"

#include <stdlib.h>

enum { MOST_ENUMERATED = 200, GENERATED_CASES = 100 };
enum { MOST_VARIED_EXAMPLES = 8, LONGEST_VARIED_EXAMPLE = 2000 };

struct draft {
    const struct problem *problem;
    struct suite *suite;
    struct hash_table numbers; /* of the cases so far, from 1 */
    struct writer input;
};

void suite_add(struct suite *suite, struct test_case added) {
    added.input.bytes = must_copy(&suite->arena, added.input.bytes, added.input.length, 1);
    suite->cases = must_grow(suite->cases, suite->count, sizeof *suite->cases);
    suite->cases[suite->count++] = added;
}

/* A repeated input is dropped, and the case that already holds it stands in for it. */
static void keep_input(struct draft *draft, struct origin origin) {
    struct suite *suite = draft->suite;
    struct text input = must_text(&draft->input);
    const enum actor generator = generator_of(draft->problem, origin.shape);
    /* Single generators are written for inputs that are too large to save. */
    const enum scale scale = draft->problem->helpers[generator].is_single
                                 ? SCALE_FULL
                                 : scale_of(draft->problem, &origin, input);
    size_t *number = hash_table_at(&draft->numbers, hash_of(input));
    if (*number == 0) {
        const char *name = origin_name(&origin, &suite->arena);
        suite_add(suite, (struct test_case){name, origin, input, .scale = scale});
        *number = suite->count;
    }
    struct test_case *kept = &suite->cases[*number - 1];
    kept->scale = scale == SCALE_FULL ? scale : kept->scale;
    kept->shapes |= shape_bit(draft->problem, &origin);
}

static void add_examples(struct draft *draft) {
    const struct problem *problem = draft->problem;
    struct origin origin = {.shape = EXAMPLE_SHAPE, .seed = 1};
    for (; problem->example &&
           problem->example(problem->self, origin.seed, &draft->input) == CANDIDATE_READY;
         origin.seed++) {
        keep_input(draft, origin);
    }
}

/* Only where nothing can say what is legal is there a need to stay near the examples. */
static void add_varied(struct draft *draft) {
    const struct problem *problem = draft->problem;
    if (!problem->guesses || problem->helpers[ACTOR_VALIDATOR].path ||
        problem->has_unrun_validator) {
        return;
    }
    void *examples[MOST_VARIED_EXAMPLES];
    size_t count = 0;
    for (size_t i = 0; i < draft->suite->count && count < MOST_VARIED_EXAMPLES; i++) {
        const struct text input = draft->suite->cases[i].input;
        if (input.length <= LONGEST_VARIED_EXAMPLE) {
            examples[count++] = problem->open_shrinker(problem->self, input);
        }
    }
    for (size_t step = 0; count != 0 && step < VARIATIONS; step++) {
        if (problem->varied(problem->self, examples[step % count], step, &draft->input)) {
            keep_input(draft, (struct origin){VARIED_SHAPE, .seed = step + 1});
        }
    }
    while (count != 0) {
        problem->close_shrinker(problem->self, examples[--count]);
    }
}

static void add_enumerated(struct draft *draft) {
    const struct enumeration *all = &draft->suite->enumeration;
    size_t picks =
        draft->problem->enumerates_all ? all->count : smaller(all->count, MOST_ENUMERATED);
    for (size_t pick = 0; pick < picks; pick++) {
        keep_input(draft, enumeration_make(all, enumeration_pick(all, pick, picks), &draft->input));
    }
}

/* Past this size, only the first few shapes are made again without the examples' patterns. */
enum { WIDENED_SIZE = 1000, WIDENED_SHAPES = 3 };

static puri_status add_size(struct draft *draft, const struct suite_size *entry,
                            puri_error *error) {
    const struct problem *problem = draft->problem;
    for (const struct shape *shape = problem->shapes; shape->name; shape++) {
        const unsigned seeds = generator_of(problem, shape->name) ? GENERATED_CASES : entry->seeds;
        /* No program may pass for keeping to the examples' patterns. */
        const bool is_widened =
            problem->broken_pattern &&
            (entry->size <= WIDENED_SIZE || shape < problem->shapes + WIDENED_SHAPES);
        for (unsigned turn = 1;
             turn <= seeds + is_widened && shape_takes(problem->size, shape, entry->size); turn++) {
            const unsigned seed = turn <= seeds ? turn : FIRST_WIDE_SEED;
            puri_status status =
                problem->generate(problem->self, shape, seed, entry->size, &draft->input, error);
            if (status != PURI_OK) {
                return status;
            }
            keep_input(draft, (struct origin){shape->name, seed, entry->size});
        }
    }
    return PURI_OK;
}

puri_status suite_make(const struct problem *problem, struct suite *suite, puri_error *error) {
    suite->enumeration = enumeration_list(problem);
    struct draft draft = {.problem = problem, .suite = suite};
    for (size_t i = 0; i < suite->count; i++) {
        *hash_table_at(&draft.numbers, hash_of(suite->cases[i].input)) = i + 1;
    }
    add_examples(&draft);
    add_varied(&draft);
    add_enumerated(&draft);
    puri_status status = PURI_OK;
    for (const struct suite_size *entry = problem->suite; entry->size != 0 && status == PURI_OK;
         entry++) {
        status = add_size(&draft, entry, error);
    }
    hash_table_release(&draft.numbers);
    writer_release(&draft.input);
    return status;
}

void suite_release(struct suite *suite) {
    free(suite->cases);
    enumeration_release(&suite->enumeration);
    arena_release(&suite->arena);
    *suite = (struct suite){0};
}
