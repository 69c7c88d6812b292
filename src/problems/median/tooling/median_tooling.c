/* The limits of median, and the shapes of its inputs. */
#include "base/integer_lines.h"
#include "memory/must.h"
#include "problems/median/median_rules.h"
#include "problems/tables.h"

/* The least value takes turns with the variant. */
static void make_alternating(const struct maker *maker, void *instance) {
    int32_t *values = must_take(maker->arena, maker->size, sizeof *values);
    for (size_t i = 0; i < maker->size; i++) {
        values[i] = i % 2 == 0 ? maker->variant : MEDIAN_LEAST;
    }
    *(struct median_instance *)instance = (struct median_instance){maker->size, values};
}

static const struct shape SHAPES[] = {
    {"minimum", N_("a single value"), .described = "minimum", .largest = 1},
    {"maximum", N_("the most values, all as long as can be: the largest output"), make_alternating,
     MEDIAN_LEAST, .smallest = MEDIAN_MOST_VALUES},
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
    {"ascending", N_("rising values: all join the upper half"), .described = "rising"},
    {"descending", N_("falling values: the worst case for inserting into a sorted list"),
     .described = "falling"},
    {"alternating", N_("the least and the greatest value in turn: the median crosses the range"),
     make_alternating, MEDIAN_GREATEST, .smallest = 3},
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
