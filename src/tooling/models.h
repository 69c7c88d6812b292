/* What the models of mistakes are written with. A problem has one plain solver, which reads `made`
 * at each place where a program can go wrong, so that any two mistakes combine. */
#ifndef PURI_MODELS_H
#define PURI_MODELS_H

#include "gen/canvas.h"
#include "grid/deque.h"
#include "judge/problem.h"
#include "memory/must.h"

/* In how many orders a program can try the four directions. */
enum { DIRECTION_ORDERS = 24 };

/* A way as a number from 0, which is also what a mistake that is not made gives. */
static inline unsigned variant_of(uint8_t way) {
    return way != 0 ? way - 1U : 0;
}

/* For a mistake whose variants are sets of flags. */
static inline bool way_has(uint8_t way, unsigned flag) {
    return (variant_of(way) & flag) != 0;
}

/* Item `place` of ordering `order` of 0 to count - 1, for up to 4. Orderings repeat in a cycle. */
unsigned permuted(unsigned count, unsigned order, unsigned place);

static inline enum direction nth_direction(unsigned order, unsigned place) {
    return (enum direction)permuted(DIRECTION_COUNT, order, place);
}

/* Cells by their grid_index. False if the step leaves the grid. */
static inline bool step_from(const puri_grid *grid, size_t from, enum direction heading,
                             size_t *to) {
    const puri_cell next = cell_beside(grid_cell(grid, from), heading);
    *to = grid_index(grid, next);
    return grid_contains(grid, next);
}

/* Side 0 to 3 is a direction, and 4 to 7 a corner. */
static inline bool step_around(const puri_grid *grid, size_t from, unsigned side, size_t *to) {
    const enum direction heading = (enum direction)(side % DIRECTION_COUNT);
    return step_from(grid, from, heading, to) &&
           (side < DIRECTION_COUNT || step_from(grid, *to, turned_right(heading, 1), to));
}

struct deque must_deque(size_t capacity, struct arena *arena);

/* Each writes a line and returns true, so that a model can end with it. */
bool answer_number(struct writer *out, long long number);
bool answer_word(struct writer *out, const char *word);

/* Whether a program with that mistake fails on a legal input. */
bool is_caught(const struct problem *problem, struct trap trap, struct text input,
               struct arena *arena);

/* For an instance that begins with its grid. */
extern const struct trait RECTANGLE_TRAITS[];
extern const struct trait SQUARE_TRAITS[];

#endif
