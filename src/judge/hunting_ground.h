/* The inputs that a hunt tries, in an order that depends on nothing but its arguments.
 *
 * First come the enumerated inputs, or as many as the program has time for, and the examples. Then
 * come sweeps up the rungs of the problem's suite, every shape with fresh seeds, and after each
 * sweep more of the enumeration. With seed 1 the first sweep is the judge's own suite. */
#ifndef PURI_HUNTING_GROUND_H
#define PURI_HUNTING_GROUND_H

#include "judge/enumeration.h"
#include "judge/input_table.h"
#include "judge/screening.h"

enum stage { STAGE_PICKS, STAGE_EXAMPLES, STAGE_SWEEP, STAGE_REST_OF_ENUMERATION };

struct hunting_ground {
    const struct tooling *problem;
    size_t largest_size;
    struct random random;
    bool is_hurried; /* the first sweep takes one seed to a shape, to reach full size in time */
    struct enumeration enumeration;
    size_t picks;
    size_t enumerated; /* how far the enumeration has been gone through in order */
    struct input_table seen;
    struct rung_account *accounts;
    struct arena arena;

    enum stage stage;
    size_t step; /* within the stage, or within the rung of a sweep */
    size_t sweep;
    size_t rung;
    size_t shape_count;
    uint64_t seeds_before;
};

/* `expected_cases` is about how many the program can run within the budget. */
void hunting_ground_open(struct hunting_ground *ground, const struct tooling *problem,
                         uint64_t seed, size_t expected_cases);

/* Sweeps alone, up to `largest_size`. */
void hunting_ground_open_at_sweep(struct hunting_ground *ground, const struct tooling *problem,
                                  uint64_t seed, size_t largest_size);

/* A screening's `draw`. It runs dry only where the enumeration is all there is. */
enum draw hunting_ground_draw(void *source, struct trial *trial);

void hunting_ground_close(struct hunting_ground *ground);

#endif
