/* Generates and enumerates the inputs of median. */
#include "base/integer_lines.h"
#include "gen/number_list.h"
#include "memory/must.h"
#include "problems/median/median_rules.h"
#include "problems/tables.h"

enum spread { ANY, FEW, NEGATIVE, EXTREMES, ALL_LENGTHS, CLUSTERS, DRIFT, CONSTANT, LONGEST };
enum order { ASCENDING, DESCENDING, INWARD, OUTWARD, PEAK, ALTERNATING };

static int32_t *new_values(const struct maker *maker, void *instance) {
    int32_t *values = must_take(maker->arena, maker->size, sizeof *values);
    *(struct median_instance *)instance = (struct median_instance){maker->size, values};
    return values;
}

static int32_t clamped(long long value) {
    if (value < MEDIAN_LEAST) {
        return MEDIAN_LEAST;
    }
    return value > MEDIAN_GREATEST ? MEDIAN_GREATEST : (int32_t)value;
}

static long long near(struct random *random, long long centre, long long distance) {
    return random_between(random, centre - distance, centre + distance);
}

/* `anchor` is the same for all values of an input. */
static long long draw_value(struct random *random, enum spread spread, long long anchor,
                            long long previous) {
    static const int POWERS_OF_TEN[] = {1, 10, 100, 1000, MEDIAN_GREATEST};
    switch (spread) {
    case FEW:
        return near(random, anchor % 3, 2);
    case NEGATIVE:
        return random_between(random, MEDIAN_LEAST, -1);
    case EXTREMES:
        return near(random, near(random, 0, 1) * MEDIAN_GREATEST, 1);
    case ALL_LENGTHS:
        return near(random, 0, POWERS_OF_TEN[random_below(random, COUNT_OF(POWERS_OF_TEN))]);
    case CLUSTERS:
        return near(random, random_percent(random, 50) ? anchor : -anchor, 20);
    case DRIFT:
        return near(random, previous, 30);
    case CONSTANT:
        return anchor;
    case LONGEST:
        return MEDIAN_LEAST;
    default:
        return near(random, 0, MEDIAN_GREATEST);
    }
}

static void make_spread(const struct maker *maker, void *instance) {
    int32_t *values = new_values(maker, instance);
    const long long anchor = random_edgy(maker->random, MEDIAN_LEAST, MEDIAN_GREATEST);
    for (size_t i = 0; i < maker->size; i++) {
        long long previous = i == 0 ? anchor : values[i - 1];
        values[i] =
            clamped(draw_value(maker->random, (enum spread)maker->variant, anchor, previous));
    }
}

/* The place in sorted order of the value that arrives at `time`. */
static size_t place_at(enum order order, size_t time, size_t count) {
    const size_t last = count - 1;
    const size_t from_outside = order == OUTWARD ? last - time : time;
    switch (order) {
    case ASCENDING:
        return time;
    case DESCENDING:
        return last - time;
    case PEAK:
        return 2 * time <= last ? 2 * time : 2 * (last - time) + 1;
    case ALTERNATING:
        return time % 2 == 0 ? last : 0;
    default:
        return from_outside % 2 == 0 ? from_outside / 2 : last - from_outside / 2;
    }
}

/* Values that lie evenly over the whole range, both ends included. */
static void make_ordered(const struct maker *maker, void *instance) {
    int32_t *values = new_values(maker, instance);
    const size_t width = MEDIAN_GREATEST - MEDIAN_LEAST;
    const size_t gaps = maker->size - 1;
    for (size_t i = 0; i < maker->size; i++) {
        size_t place = place_at((enum order)maker->variant, i, maker->size);
        size_t offset = place * width / gaps;
        if (place != 0 && place != gaps) {
            offset += random_below(maker->random, width / gaps / 2 + 1);
        }
        values[i] = MEDIAN_LEAST + (int32_t)offset;
    }
}

static const struct shape SHAPES[] = {
    {"minimum", N_("a single value"), make_spread, CONSTANT, .largest = 1},
    {"maximum", N_("the most values, all as long as can be: the largest output"), make_spread,
     LONGEST, .smallest = MEDIAN_MOST_VALUES},
    {"random", N_("values from the whole range"), make_spread, .variant = ANY},
    {"repeats", N_("a few values near 0, again and again: each copy counts"), make_spread,
     .variant = FEW},
    {"negative", N_("only negative values"), make_spread, .variant = NEGATIVE},
    {"extremes", N_("values at both ends of the range and around 0"), make_spread,
     .variant = EXTREMES},
    {"lengths", N_("values of every length: their order as text is not their order as numbers"),
     make_spread, .variant = ALL_LENGTHS},
    {"clusters", N_("two groups of values, with the median leaping between them"), make_spread,
     .variant = CLUSTERS},
    {"drift", N_("each value close to the one before"), make_spread, .variant = DRIFT},
    {"constant", N_("one value throughout"), make_spread, .variant = CONSTANT},
    {"ascending", N_("rising values: all join the upper half"), make_ordered, ASCENDING,
     .smallest = 2},
    {"descending", N_("falling values: the worst case for inserting into a sorted list"),
     make_ordered, DESCENDING, .smallest = 2},
    {"inward", N_("low and high values in turn, closing in on the middle"), make_ordered, INWARD,
     .smallest = 3},
    {"outward", N_("low and high values in turn, moving away from the middle"), make_ordered,
     OUTWARD, .smallest = 3},
    {"peak", N_("values that rise and then fall"), make_ordered, PEAK, .smallest = 3},
    {"alternating", N_("the least and the greatest value in turn: the median crosses the range"),
     make_ordered, ALTERNATING, .smallest = 3},
    {0},
};

/* Four different values are enough for every order of four; longer lists have fewer. */
static bool median_enumerate(uint64_t index, struct arena *arena, void *instance) {
    for (size_t count = 1; count <= 6; count++) {
        const int32_t *values = list_enumerate(arena, &index, count, -1, count <= 5 ? 2 : 1);
        if (values) {
            *(struct median_instance *)instance = (struct median_instance){count, values};
            return true;
        }
    }
    return false;
}

static void print_input(const void *instance, struct writer *out) {
    const struct median_instance *list = instance;
    write_format(out, "%zu\n", list->count);
    write_integer_lines(out, list->values, list->count);
}

static const struct bound *const BOUNDS[] = {&MEDIAN_COUNT, &MEDIAN_VALUE, NULL};

static const struct own_limit OWN_LIMITS[] = {{"python", 600}, {"pypy", 600}, {0}};

static const struct rung SUITE[] = {{1, 1},
                                    {2, 2},
                                    {3, 2},
                                    {4, 2},
                                    {5, 2},
                                    {8, 2},
                                    {15, 2},
                                    {40, 2},
                                    {301, 1},
                                    {5000, 1},
                                    {MEDIAN_MOST_VALUES, 1},
                                    {0}};

const struct tooling median_tooling = {
    .core = &median_core,
    .title = N_("Say the middle"),
    .technique = N_("two heaps"),
    .source = "BOJ 1655",
    .milliseconds = 100,
    .megabytes = 128,
    .own_limits = OWN_LIMITS,
    .bounds = BOUNDS,
    .enough_exponent = 1,
    .size = &MEDIAN_COUNT,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &median_mistakes,
    .picture = &median_picture,
    .print = print_input,
    .enumerate = median_enumerate,
};
