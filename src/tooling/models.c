#include "tooling/models.h"

#include "base/core.h"
#include "judge/probes.h"

unsigned permuted(unsigned count, unsigned order, unsigned place) {
    unsigned items[] = {0, 1, 2, 3};
    for (unsigned i = 0; i <= place; order /= count - i, i++) {
        const unsigned chosen = i + order % (count - i);
        const unsigned item = items[chosen];
        items[chosen] = items[i];
        items[i] = item;
    }
    return items[place];
}

struct deque must_deque(size_t capacity, struct arena *arena) {
    struct deque deque;
    if (!deque_open(&deque, capacity, arena)) {
        exit_without_memory();
    }
    return deque;
}

bool answer_number(struct writer *out, long long number) {
    write_integer(out, number, '\n');
    return true;
}

bool answer_word(struct writer *out, const char *word) {
    write_format(out, "%s\n", word);
    return true;
}

bool is_caught(const struct problem *problem, struct trap trap, struct text input,
               struct arena *arena) {
    struct model model = {{0}};
    for (size_t i = 0; problem->mistakes->list[i].id; i++) {
        model.made[i] = strcmp(problem->mistakes->list[i].id, trap.mistake) == 0 ? trap.way : 0;
    }
    const void *instance = instance_of(problem, input, arena);
    struct writer truth = {0};
    struct writer answer = {0};
    must_succeed(problem->core->solve(instance, &truth, NULL));
    answer_as(problem, &model, instance, &answer);
    return !same_text(must_keep(arena, &answer), must_keep(arena, &truth));
}

static bool is_one_line(const void *instance) {
    const puri_grid *grid = instance;
    return grid->rows == 1 || grid->columns == 1;
}

static bool is_wide(const void *instance) {
    const puri_grid *grid = instance;
    return grid->columns > grid->rows;
}

static bool is_tall(const void *instance) {
    const puri_grid *grid = instance;
    return grid->rows > grid->columns;
}

static bool is_not_square(const void *instance) {
    return is_wide(instance) || is_tall(instance);
}

static bool has_even_side(const void *instance) {
    return ((const puri_grid *)instance)->rows % 2 == 0;
}

static bool has_odd_side(const void *instance) {
    return !has_even_side(instance);
}

const struct trait RECTANGLE_TRAITS[] = {
    {N_("the grid is a single row or column"), is_one_line},
    {N_("the grid is wider than it is tall"), is_wide},
    {N_("the grid is taller than it is wide"), is_tall},
    {N_("the grid is not square"), is_not_square},
    {0},
};

const struct trait SQUARE_TRAITS[] = {
    {N_("the side of the grid is even"), has_even_side},
    {N_("the side of the grid is odd"), has_odd_side},
    {0},
};
