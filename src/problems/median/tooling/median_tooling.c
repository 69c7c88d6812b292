/* The limits of median, and the shapes of its inputs. */
#include "base/integer_lines.h"
#include "memory/must.h"
#include "problems/median/median_rules.h"
#include "problems/tables.h"

enum order { ASCENDING, DESCENDING, INWARD, OUTWARD, ALTERNATING, ALL_LEAST };

/* The place in sorted order of the value that arrives at `time`. */
static size_t place_at(enum order order, size_t time, size_t count) {
    const size_t last = count - 1;
    const size_t from_outside = order == OUTWARD ? last - time : time;
    switch (order) {
    case ASCENDING:
        return time;
    case DESCENDING:
        return last - time;
    case ALL_LEAST:
        return 0;
    case ALTERNATING:
        return time % 2 == 0 ? last : 0;
    default:
        return from_outside % 2 == 0 ? from_outside / 2 : last - from_outside / 2;
    }
}

/* Values that lie evenly over the whole range, both ends included. */
static void make_ordered(const struct maker *maker, void *instance) {
    int32_t *values = must_take(maker->arena, maker->size, sizeof *values);
    *(struct median_instance *)instance = (struct median_instance){maker->size, values};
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
    {"minimum", N_("a single value"), .described = "minimum", .largest = 1},
    {"maximum", N_("the most values, all as long as can be: the largest output"), make_ordered,
     ALL_LEAST, .smallest = MEDIAN_MOST_VALUES},
    {"random", N_("values from the whole range"), .described = "random"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed"},
    {"repeats", N_("a few values near 0, again and again: each copy counts"), .described = "ties"},
    {"negative", N_("low values: all negative, unless they are very many"),
     .described = "low-values"},
    {"extremes", N_("values at both ends of the range"), .described = "extremes"},
    {"lengths", N_("values of every length: their order as text is not their order as numbers"),
     .described = "magnitudes"},
    {"clusters", N_("a few values, with the median leaping between them"),
     .described = "few-values"},
    {"constant", N_("one value throughout"), .described = "equal"},
    {"ascending", N_("rising values: all join the upper half"), make_ordered, ASCENDING,
     .smallest = 2},
    {"descending", N_("falling values: the worst case for inserting into a sorted list"),
     make_ordered, DESCENDING, .smallest = 2},
    {"inward", N_("low and high values in turn, closing in on the middle"), make_ordered, INWARD,
     .smallest = 3},
    {"outward", N_("low and high values in turn, moving away from the middle"), make_ordered,
     OUTWARD, .smallest = 3},
    {"alternating", N_("the least and the greatest value in turn: the median crosses the range"),
     make_ordered, ALTERNATING, .smallest = 3},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const struct median_instance *list = instance;
    write_format(out, "%zu\n", list->count);
    write_integer_lines(out, list->values, list->count);
}

static const struct own_limit OWN_LIMITS[] = {{"python", 0.6}, {"pypy", 0.6}, {0}};

struct problem median_problem = {
    .core = &median_core,
    .title = N_("Say the middle"),
    .technique = N_("two heaps"),
    .source = "BOJ 1655",
    .limits = {.seconds = 0.1, .megabytes = 128},
    .own_limits = OWN_LIMITS,
    .bounds = {&MEDIAN_COUNT, &MEDIAN_VALUE},
    .enough_exponent = 1,
    .size = &MEDIAN_COUNT,
    .shapes = SHAPES,
    .mistakes = &median_mistakes,
    .picture = &median_picture,
    .print = print_input,
};
