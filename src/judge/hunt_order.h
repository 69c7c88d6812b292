/* The order in which a hunt tries inputs.
 *
 * It opens with the suite: the corners and the examples, then the small cases with their shapes and
 * sizes mixed. From there on the suite's large cases, a full-size one first, take turns with fresh
 * cases until the budget is spent. Those that break a draft's patterns come last, but the small
 * ones no later than at 40% of the budget. The clock decides only that, how long the examples are
 * varied, and when to turn to what a hunt must not leave out. */
#ifndef PURI_HUNT_ORDER_H
#define PURI_HUNT_ORDER_H

#include "judge/fresh_cases.h"
#include "judge/suite.h"

/* A hunt of at least this long goes on until the whole suite has run. A shorter one goes on until
 * the corners, the examples and one full-size case have. */
enum { USUAL_HUNT_SECONDS = 10 };

struct hunt_order {
    const struct suite *suite;
    struct fresh_cases fresh;
    double started;
    double seconds;
    double varied_until;

    struct place *places; /* the suite's cases: the opening, the large, the small widened */
    size_t required;      /* how many of them come before any varied example */
    size_t first_large;
    size_t first_small_widened;
    size_t next_small;
    size_t next_large;
    size_t next_small_widened;
    size_t fresh_due; /* cases before the next large one */
};

void hunt_order_open(struct hunt_order *order, const struct suite *suite, bool can_run_warm,
                     uint64_t seed, double now, double seconds);

enum draw hunt_order_draw(struct hunt_order *order, double now, struct trial *trial);

void hunt_order_close(struct hunt_order *order);

#endif
