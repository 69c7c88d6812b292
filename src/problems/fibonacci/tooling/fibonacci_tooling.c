/* The limits of fibonacci, and the shapes of its inputs. The size is the number of digits. */
#include "memory/must.h"
#include "problems/fibonacci/fibonacci_rules.h"
#include "problems/tables.h"

/* Only the largest n has the most digits. */
enum { FREE_DIGITS = FIBONACCI_MOST_DIGITS - 1, PERIOD_DIGITS = 7 };

static void set_index(struct arena *arena, long long index, void *instance) {
    *(struct text *)instance = text_of(must_format(arena, "%lld", index));
}

static long long least_of_size(const struct maker *maker) {
    long long least = 1;
    for (size_t digits = 1; digits < maker->size; digits++) {
        least *= 10;
    }
    return least;
}

static long long random_index(const struct maker *maker) {
    const long long least = least_of_size(maker);
    return random_between(maker->random, least, 10 * least - 1);
}

/* Here and in make_period the variant is added to the number that the name says. */
static void make_power_of_two(const struct maker *maker, void *instance) {
    const long long least = least_of_size(maker);
    long long power = 2;
    while (power < least) {
        power *= 2;
    }
    /* At least three powers of two have any given number of digits. */
    power <<= random_below(maker->random, 3);
    set_index(maker->arena, power + maker->variant, instance);
}

/* The first period is where a table ends, so the shortest size always gives that one. */
static void make_period(const struct maker *maker, void *instance) {
    const long long periods =
        maker->size == PERIOD_DIGITS ? 1 : random_index(maker) / FIBONACCI_PERIOD;
    set_index(maker->arena, periods * FIBONACCI_PERIOD + maker->variant, instance);
}

static void make_random(const struct maker *maker, void *instance) {
    set_index(maker->arena, random_index(maker), instance);
}

static const struct shape SHAPES[] = {
    {"minimum", N_("the first term"), .described = "minimum", .largest = 1},
    {"maximum", N_("the largest n"), .described = "maximum", .smallest = FIBONACCI_MOST_DIGITS},
    {"random", N_("any n with that many digits"), make_random, .largest = FREE_DIGITS},
    {"power-of-two", N_("a power of two, where a narrow integer wraps to 0"), make_power_of_two, 0,
     .largest = FREE_DIGITS},
    {"binary-ones", N_("every binary digit is 1: the most multiplications"), make_power_of_two, -1,
     .largest = FREE_DIGITS},
    {"period", N_("a multiple of the period: the answer is 0"), make_period, 0, PERIOD_DIGITS,
     .largest = FREE_DIGITS},
    {"before-period", N_("one short of such a multiple"), make_period, -1, PERIOD_DIGITS,
     .largest = FREE_DIGITS},
    {"after-period", N_("one past such a multiple"), make_period, 1, PERIOD_DIGITS,
     .largest = FREE_DIGITS},
    {"short-answer", N_("the answer has under six digits, and is not padded"), make_period, 20,
     PERIOD_DIGITS, .largest = FREE_DIGITS},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const struct text *digits = instance;
    write_bytes(out, digits->bytes, digits->length);
    write_char(out, '\n');
}

static const struct suite_size SUITE[] = {
    {1, 4}, {2, 6},  {3, 2},  {4, 1},  {5, 2},  {6, 2},  {7, 4},  {8, 2},
    {9, 1}, {10, 4}, {11, 1}, {13, 1}, {16, 2}, {17, 2}, {18, 4}, {FIBONACCI_MOST_DIGITS, 1},
    {0}};

struct problem fibonacci_problem = {
    .core = &fibonacci_core,
    .title = N_("Fibonacci number 3"),
    .technique = N_("fast doubling"),
    .source = "BOJ 2749",
    .limits = {.seconds = 1, .megabytes = 128},
    .bounds = {&FIBONACCI_INDEX, &FIBONACCI_DIGITS},
    /* No enough_exponent: "growth like n" would be read as the n of the problem. */
    .size = &FIBONACCI_DIGITS,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &fibonacci_mistakes,
    .picture = &fibonacci_picture,
    .print = print_input,
};
