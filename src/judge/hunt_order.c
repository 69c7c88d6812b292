#include "judge/hunt_order.h"

#include "base/sizes.h"
#include "memory/must.h"

#include <stdlib.h>

enum {
    LONGEST_SAMPLE = 1000,
    SMALL_SIZE = 10,
    SPREAD = 1 << 16,
    GOLDEN_STEP = 40503,
    MOST_FRESH_IN_A_ROW = 200
};

/* Where the opening is slow, the first full-size case waits for only this much of the budget. */
static const double FULL_SIZE_SHARE = 0.25;
/* Small inputs that break the examples' patterns wait this long for a failure that keeps to them.
 */
static const double WIDENED_SHARE = 0.4;
/* Varied examples get no more than this, as a reference may hang on many of them. */
static const double VARIED_SHARE = 0.2;

/* The smallest inputs come before the examples: a hang there needs no shrinking, and so costs the
 * time limit only once. But they are also the likeliest to be illegal, so where examples are varied
 * they wait for those. */
enum group {
    GROUP_SMALLEST,
    GROUP_EXAMPLES,
    GROUP_VARIED,
    GROUP_SMALLEST_LATER,
    GROUP_SMALL,
    GROUP_FIRST_FULL,
    GROUP_LARGE,
    GROUP_LARGE_WIDENED,
    GROUP_SMALL_WIDENED
};

struct place {
    enum group group;
    size_t rank;
    size_t index; /* in the suite */
};

static enum group group_of(const struct problem *problem, const struct test_case *test,
                           bool has_varied, bool has_full_size) {
    if (is_example(&test->origin) ||
        (!test->origin.shape && test->input.length <= LONGEST_SAMPLE)) {
        return GROUP_EXAMPLES;
    }
    if (is_varied(&test->origin)) {
        return GROUP_VARIED;
    }
    if (is_smallest(&test->origin)) {
        return has_varied ? GROUP_SMALLEST_LATER : GROUP_SMALLEST;
    }
    if (problem->broken_pattern && test->origin.size != 0 && test->origin.seed == FIRST_WIDE_SEED) {
        return test->scale == SCALE_SMALL && test->origin.size <= SMALL_SIZE ? GROUP_SMALL_WIDENED
                                                                             : GROUP_LARGE_WIDENED;
    }
    if (test->scale == SCALE_SMALL) {
        return GROUP_SMALL;
    }
    return test->scale == SCALE_FULL && !has_full_size ? GROUP_FIRST_FULL : GROUP_LARGE;
}

/* Steps of the golden ratio scatter neighbours evenly; the suite's own rising order shows through.
 */
static size_t rank_of(enum group group, size_t index, size_t count) {
    bool is_mixed = group == GROUP_SMALL || group == GROUP_LARGE;
    return is_mixed ? index * GOLDEN_STEP % SPREAD + index * (SPREAD / 2) / count : 0;
}

static int compare_places(const void *one, const void *other) {
    const struct place *first = one;
    const struct place *second = other;
    if (first->group != second->group) {
        return first->group < second->group ? -1 : 1;
    }
    if (first->rank != second->rank) {
        return first->rank < second->rank ? -1 : 1;
    }
    return first->index < second->index ? -1 : 1;
}

void hunt_order_open(struct hunt_order *order, const struct suite *suite, bool can_run_warm,
                     uint64_t seed, double now, double seconds) {
    *order = (struct hunt_order){.suite = suite,
                                 .started = now,
                                 .seconds = seconds,
                                 .varied_until = now + VARIED_SHARE * seconds};
    fresh_cases_open(&order->fresh, &suite->enumeration, can_run_warm, seed, SIZE_MAX);
    order->places = must_take(&order->fresh.arena, suite->count, sizeof *order->places);
    bool has_full_size = false;
    bool has_varied = false;
    for (size_t i = 0; i < suite->count; i++) {
        enum group group =
            group_of(suite->enumeration.problem, &suite->cases[i], has_varied, has_full_size);
        has_varied |= group == GROUP_VARIED;
        has_full_size |= group == GROUP_FIRST_FULL;
        order->places[i] = (struct place){group, rank_of(group, i, suite->count), i};
        order->required += group < GROUP_VARIED;
        order->first_large += group <= GROUP_SMALL;
        order->first_small_widened += group < GROUP_SMALL_WIDENED;
        *hash_table_at(&order->fresh.seen, hash_of(suite->cases[i].input)) = 1;
    }
    qsort(order->places, suite->count, sizeof *order->places, compare_places);
    order->next_large = order->first_large;
    order->next_small_widened = order->first_small_widened;
}

static enum draw draw_from_suite(struct hunt_order *order, size_t *next, struct trial *trial) {
    trial_set_case(trial, &order->suite->cases[order->places[(*next)++].index]);
    order->fresh_due = smaller(cost_of_case(&order->fresh, trial), MOST_FRESH_IN_A_ROW);
    return DRAW_READY;
}

static enum draw draw_fresh(struct hunt_order *order, bool has_large_left, struct trial *trial) {
    enum draw draw = fresh_cases_draw(&order->fresh, has_large_left, trial);
    order->fresh_due -= order->fresh_due != 0;
    if (draw == DRAW_NONE_LEFT && has_large_left && order->fresh.fault.status == PURI_OK) {
        return DRAW_AGAIN;
    }
    return draw;
}

enum draw hunt_order_draw(struct hunt_order *order, double now, struct trial *trial) {
    double spent = (now - order->started) / order->seconds;
    bool has_large_left = order->next_large < order->first_small_widened;
    bool owes_full_size = has_large_left && order->next_large == order->first_large;
    if (order->next_small < order->required) {
        return draw_from_suite(order, &order->next_small, trial);
    }
    if (owes_full_size && spent >= FULL_SIZE_SHARE) {
        return draw_from_suite(order, &order->next_large, trial);
    }
    if (spent >= 1 && order->seconds < USUAL_HUNT_SECONDS) {
        return DRAW_NONE_LEFT;
    }
    while (now > order->varied_until && order->next_small < order->first_large &&
           is_varied(&order->suite->cases[order->places[order->next_small].index].origin)) {
        order->next_small++;
    }
    if (order->next_small < order->first_large) {
        return draw_from_suite(order, &order->next_small, trial);
    }
    if (order->next_small_widened < order->suite->count &&
        (spent >= WIDENED_SHARE || !has_large_left)) {
        return draw_from_suite(order, &order->next_small_widened, trial);
    }
    bool wants_fresh = spent < 1 && !order->suite->enumeration.problem->enumerates_all;
    if (has_large_left && (owes_full_size || order->fresh_due == 0 || !wants_fresh)) {
        return draw_from_suite(order, &order->next_large, trial);
    }
    return wants_fresh ? draw_fresh(order, has_large_left, trial) : DRAW_NONE_LEFT;
}

void hunt_order_close(struct hunt_order *order) {
    fresh_cases_close(&order->fresh);
}
