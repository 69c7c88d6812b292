#include "judge/suite.h"

#include "base/sizes.h"
#include "judge/enumeration.h"
#include "judge/input_table.h"
#include "memory/must.h"

#include <stdlib.h>

enum { MOST_ENUMERATED = 200, GENERATED_WEIGHT = 4 };

struct draft {
    const struct tooling *problem;
    struct suite *suite;
    struct input_table numbers; /* of the cases so far, from 1 */
    struct writer input;
};

void suite_add(struct suite *suite, struct test_case added) {
    added.input.bytes = must_copy(&suite->arena, added.input.bytes, added.input.length, 1);
    suite->cases = must_grow(suite->cases, suite->count, sizeof *suite->cases);
    suite->cases[suite->count++] = added;
}

/* A repeated input is dropped, and the case that already holds it stands in for it. */
static void keep_input(struct draft *draft, struct origin origin, bool is_essential) {
    struct suite *suite = draft->suite;
    struct text input = must_text(&draft->input);
    size_t *number = input_table_at(&draft->numbers, fingerprint_of(input));
    if (*number == 0) {
        const char *name = origin_name(&origin, &suite->arena);
        suite_add(suite, (struct test_case){.name = name, .origin = origin, .input = input});
        *number = suite->count;
    }
    suite->cases[*number - 1].is_essential |= is_essential;
}

static bool add_made(struct draft *draft, struct origin origin, bool is_essential) {
    bool is_made = origin_make(draft->problem, &origin, &draft->input) == EXIT_DONE;
    if (is_made) {
        keep_input(draft, origin, is_essential);
    }
    return is_made;
}

static bool add_examples(struct draft *draft) {
    bool is_made = true;
    for (unsigned number = 1; is_made && example_input(draft->problem, number).bytes; number++) {
        is_made = add_made(draft, (struct origin){.shape = EXAMPLE_SHAPE, .seed = number}, true);
    }
    return is_made;
}

static void add_enumerated(struct draft *draft) {
    struct enumeration all = enumeration_list(draft->problem);
    size_t picks = draft->problem->enumerates_all ? all.count : smaller(all.count, MOST_ENUMERATED);
    for (size_t pick = 0; pick < picks; pick++) {
        size_t position = enumeration_pick(&all, pick, picks);
        keep_input(draft, enumeration_make(&all, position, &draft->input), pick == 0);
    }
    enumeration_release(&all);
}

/* Essential are the full-size cases, and each shape at the first and the last rung that it takes.
 * Where all inputs are enumerated, shapes only point out the telling ones, so every rung counts. */
static bool add_shape(struct draft *draft, const struct rung *rung, const struct shape *shape) {
    const struct tooling *problem = draft->problem;
    bool is_full_size = rung[1].size == 0;
    bool is_at_an_end = rung == problem->suite ||
                        !shape_takes(problem->size, shape, rung[-1].size) ||
                        !shape_takes(problem->size, shape, rung[1].size);
    bool is_made = true;
    for (unsigned seed = 1; is_made && seed <= rung->seeds; seed++) {
        is_made =
            add_made(draft, (struct origin){shape->name, seed, rung->size},
                     is_full_size || (seed == 1 && (is_at_an_end || problem->enumerates_all)));
    }
    return is_made;
}

static bool add_rungs(struct draft *draft) {
    const struct tooling *problem = draft->problem;
    for (const struct rung *rung = problem->suite; rung->size != 0; rung++) {
        for (const struct shape *shape = problem->shapes; shape->name; shape++) {
            if (shape_takes(problem->size, shape, rung->size) && !add_shape(draft, rung, shape)) {
                return false;
            }
        }
    }
    return true;
}

enum exit_status suite_make(const struct tooling *problem, struct suite *suite) {
    *suite = (struct suite){0};
    struct draft draft = {.problem = problem, .suite = suite};
    bool is_made = add_examples(&draft);
    if (is_made) {
        add_enumerated(&draft);
        is_made = add_rungs(&draft);
    }
    input_table_release(&draft.numbers);
    writer_release(&draft.input);
    return is_made ? EXIT_DONE : EXIT_FAULT;
}

/* Shapes are aimed at mistakes, so their cases deserve more of the room than enumerated ones. */
static size_t weight_of(const struct test_case *candidate) {
    if (candidate->is_essential) {
        return 0;
    }
    return is_enumerated(&candidate->origin) ? 1 : GENERATED_WEIGHT;
}

struct suite suite_part(const struct suite *suite, size_t wanted) {
    size_t essential = 0;
    size_t total_weight = 0;
    for (size_t i = 0; i < suite->count; i++) {
        essential += suite->cases[i].is_essential;
        total_weight += weight_of(&suite->cases[i]);
    }
    size_t room = larger(wanted - smaller(essential, wanted), wanted / 2);
    struct suite part = {0};
    size_t credit = 0; /* a case is taken for every `total_weight` of it */
    for (size_t i = 0; i < suite->count; i++) {
        const struct test_case *candidate = &suite->cases[i];
        credit += weight_of(candidate) * room;
        bool is_due = !candidate->is_essential && credit >= total_weight;
        credit -= is_due ? total_weight : 0;
        if (is_due || candidate->is_essential || suite->count <= essential + room) {
            part.cases = must_grow(part.cases, part.count, sizeof *part.cases);
            part.cases[part.count++] = *candidate;
        }
    }
    return part;
}

void suite_release(struct suite *suite) {
    free(suite->cases);
    arena_release(&suite->arena);
    *suite = (struct suite){0};
}
