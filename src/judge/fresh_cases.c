#include "judge/fresh_cases.h"

#include "base/sizes.h"
#include "memory/must.h"

enum {
    TINY_CASES_PER_SECOND = 300,
    ENUMERATION_SHARES = 4,
    BYTES_PER_TINY_CASE = 1000,
    WARM_CASES_PER_START = 120
};

struct account {
    size_t turns;
    size_t spent;
};

void fresh_cases_open(struct fresh_cases *cases, const struct enumeration *enumeration,
                      bool can_run_warm, uint64_t seed, size_t largest_size) {
    const struct problem *problem = enumeration->problem;
    *cases = (struct fresh_cases){.enumeration = enumeration,
                                  .can_run_warm = can_run_warm,
                                  .random = {seed},
                                  .shape_count = problem ? count_shapes(problem->shapes) : 0,
                                  .seeds_before = (seed - 1) * SEEDS_PER_HUNT};
    for (size_t i = 0; problem && problem->suite[i].size != 0; i++) {
        cases->size_count += problem->suite[i].size <= largest_size;
    }
    cases->small_sizes = cases->size_count;
    cases->accounts = must_take(&cases->arena, cases->size_count + 1, sizeof *cases->accounts);
}

size_t cost_of_case(const struct fresh_cases *cases, const struct trial *trial) {
    bool starts_slowly = cases->can_run_warm && trial->scale != SCALE_SMALL;
    return (starts_slowly ? WARM_CASES_PER_START : 1) + trial->input.length / BYTES_PER_TINY_CASE;
}

void fresh_cases_charge(struct fresh_cases *cases, const struct trial *trial) {
    size_t place = 0;
    while (place < cases->size_count &&
           (is_enumerated(&trial->origin) ||
            cases->enumeration->problem->suite[place].size < trial->origin.size)) {
        place++;
    }
    if (cases->accounts && trial->origin.shape) {
        cases->accounts[place].spent += (size_t)(TINY_CASES_PER_SECOND * trial->run.seconds);
    }
}

/* Every other turn goes on in order, and the rest pick at random from all of a long enumeration. */
static enum draw draw_enumerated(struct fresh_cases *cases, size_t turn, struct trial *trial) {
    const struct enumeration *all = cases->enumeration;
    size_t position = turn % 2 == 0 ? turn / 2 : random_below(&cases->random, all->count);
    trial_set_origin(trial, all->problem, enumeration_make(all, position, &trial->input));
    return DRAW_READY;
}

/* The sizes between two of the suite's get their turn too. */
static enum draw draw_shaped(struct fresh_cases *cases, const struct suite_size *entry, size_t turn,
                             struct trial *trial) {
    const struct problem *problem = cases->enumeration->problem;
    const size_t generators = count_generators(problem);
    /* Beside a draft's many shapes, the generators keep every other turn. */
    const bool is_generated =
        generators != 0 && (generators == cases->shape_count || turn % 2 == 0);
    if (is_generated) {
        entry = problem->suite;
        turn = cases->generated++;
    } else if (generators != 0) {
        turn /= 2;
    }
    const size_t shapes = is_generated ? generators : cases->shape_count;
    const struct shape *shape = &problem->shapes[turn % shapes];
    size_t above = entry != problem->suite ? entry[-1].size + 1 : (size_t)problem->size->min;
    size_t size = random_size(&cases->random, smaller(above, entry->size), entry->size);
    if (random_percent(&cases->random, 30) || !shape_takes(problem->size, shape, size)) {
        size = entry->size;
    }
    if (!shape_takes(problem->size, shape, size)) {
        return DRAW_AGAIN;
    }
    uint64_t seed = cases->seeds_before + entry->seeds + turn / shapes + 1;
    if (problem->generate(problem->self, shape, seed, size, &trial->input, &cases->fault) !=
        PURI_OK) {
        return DRAW_NONE_LEFT;
    }
    trial_set_origin(trial, problem, (struct origin){shape->name, seed, size});
    return DRAW_READY;
}

/* The account that has had the least for its share; SIZE_MAX if none is left. */
static size_t next_account(const struct fresh_cases *cases, size_t sizes) {
    const struct account *accounts = cases->accounts;
    const struct account *enumerated = &accounts[cases->size_count];
    size_t next = SIZE_MAX;
    for (size_t place = 0; place < sizes; place++) {
        next = place == 0 || accounts[place].spent < accounts[next].spent ? place : next;
    }
    bool is_due =
        enumerated->turns / 2 < cases->enumeration->count &&
        (next == SIZE_MAX || enumerated->spent / ENUMERATION_SHARES <= accounts[next].spent);
    return is_due ? cases->size_count : next;
}

enum draw fresh_cases_draw(struct fresh_cases *cases, bool wants_small, struct trial *trial) {
    size_t place = next_account(cases, wants_small ? cases->small_sizes : cases->size_count);
    if (place == SIZE_MAX) {
        return DRAW_NONE_LEFT;
    }
    struct account *account = &cases->accounts[place];
    size_t turn = account->turns++;
    enum draw draw =
        place == cases->size_count
            ? draw_enumerated(cases, turn, trial)
            : draw_shaped(cases, &cases->enumeration->problem->suite[place], turn, trial);
    account->spent += draw == DRAW_READY ? cost_of_case(cases, trial) : 1;
    if (draw != DRAW_READY) {
        return draw;
    }
    if (trial->scale != SCALE_SMALL) {
        cases->small_sizes = smaller(cases->small_sizes, place + 1);
        if (wants_small) {
            return DRAW_AGAIN;
        }
    }
    size_t *times_seen = hash_table_at(&cases->seen, hash_of(must_text(&trial->input)));
    return (*times_seen)++ == 0 ? DRAW_READY : DRAW_AGAIN;
}

void fresh_cases_close(struct fresh_cases *cases) {
    hash_table_release(&cases->seen);
    arena_release(&cases->arena);
}
