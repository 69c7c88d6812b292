/* The limits of digit-swap, and the shapes of its inputs. The size is the number of digits. */
#include "memory/must.h"
#include "problems/digit-swap/digit_swap_rules.h"
#include "problems/tables.h"
#include "tooling/models.h"

#include <stdlib.h>

/* Only the largest N has the most digits. */
enum { FREE_DIGITS = DIGIT_SWAP_MOST_DIGITS - 1 };
enum digits { ANY, DISTINCT, FALLING, FALLING_WITH_PAIR, FEW, ZEROS, EQUAL };

static int32_t number_of(const char *digits) {
    return (int32_t)strtol(digits, NULL, 10);
}

static int compare_falling(const void *one, const void *other) {
    return *(const char *)other - *(const char *)one;
}

static char *draw_digits(const struct maker *maker, enum digits kind) {
    char pool[] = "0123456789";
    random_shuffle(maker->random, pool, strlen(pool), 1);
    const size_t choices[] = {[ANY] = 10, [FEW] = 3 + maker->size / 5, [ZEROS] = 3, [EQUAL] = 1};
    char *digits = must_take(maker->arena, maker->size + 1, 1);
    for (size_t i = 0; i < maker->size; i++) {
        digits[i] = pool[choices[kind] == 0 ? i : random_below(maker->random, choices[kind])];
        if (kind == ZEROS && i != 0 && random_percent(maker->random, 60)) {
            digits[i] = '0';
        }
    }
    if (kind == FALLING_WITH_PAIR) {
        digits[0] = digits[1];
    }
    if (kind == FALLING || kind == FALLING_WITH_PAIR) {
        qsort(digits, maker->size, 1, compare_falling);
    }
    if (digits[0] == '0') {
        memset(digits, pool[pool[0] == '0' ? 9 : 0], kind == EQUAL ? maker->size : 1);
    }
    return digits;
}

/* Half the time too few to sort the digits, when it matters most which swaps are made. */
static size_t draw_swap_count(const struct maker *maker) {
    if (random_percent(maker->random, 50)) {
        return random_size(maker->random, 1, (maker->size + 1) / 2);
    }
    return (size_t)random_edgy(maker->random, 1, DIGIT_SWAP_MOST_SWAPS);
}

static void make_digits(const struct maker *maker, void *instance) {
    struct digit_swap_instance *game = instance;
    game->number = number_of(draw_digits(maker, (enum digits)maker->variant));
    game->swap_count = draw_swap_count(maker);
}

static void make_most_orders(const struct maker *maker, void *instance) {
    struct digit_swap_instance *game = instance;
    game->number = number_of(draw_digits(maker, DISTINCT));
    game->swap_count = DIGIT_SWAP_MOST_SWAPS;
}

/* One digit and then zeros. */
static void make_round(const struct maker *maker, void *instance) {
    struct digit_swap_instance *game = instance;
    const size_t first = maker->size > FREE_DIGITS ? 1 : random_size(maker->random, 1, 9);
    game->number = number_of(must_format(maker->arena, "%zu%.*d", first, (int)maker->size - 1, 0));
    game->swap_count = draw_swap_count(maker);
}

static const struct shape SHAPES[] = {
    {"minimum", N_("the least N and one swap"), .described = "minimum", .largest = 1},
    {"maximum", N_("the greatest N and the most swaps: one past a table of a million"),
     .described = "maximum", .smallest = DIGIT_SWAP_MOST_DIGITS},
    {"million", N_("the greatest N and any number of swaps"), make_round,
     .smallest = DIGIT_SWAP_MOST_DIGITS},
    {"random", N_("any digits"), make_digits, ANY, .largest = FREE_DIGITS},
    {"round", N_("one digit and then zeros: -1 unless there are two zeros to swap"), make_round,
     .largest = FREE_DIGITS},
    {"distinct", N_("no two digits alike: no swap is free"), make_digits, DISTINCT, 2,
     .largest = FREE_DIGITS},
    {"falling", N_("in the best order already, which a swap must spoil"), make_digits, FALLING, 2,
     .largest = FREE_DIGITS},
    {"falling-pair", N_("in the best order already, with two equal digits to use up swaps"),
     make_digits, FALLING_WITH_PAIR, 3, .largest = FREE_DIGITS},
    {"repeats", N_("few different digits"), make_digits, FEW, 3, .largest = FREE_DIGITS},
    {"zeros", N_("many zeros, which may never come first"), make_digits, ZEROS, 3,
     .largest = FREE_DIGITS},
    {"equal", N_("all digits alike: every swap gives the same number"), make_digits, EQUAL, 2,
     .largest = 3},
    {"tie", N_("the greedy choice among equal digits is wrong"), make_digits, FEW, .smallest = 4,
     .largest = FREE_DIGITS, .trap = {"greedy", 1}},
    {"most-orders", N_("different digits and the most swaps: the largest search"), make_most_orders,
     .smallest = FREE_DIGITS, .largest = FREE_DIGITS},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const struct digit_swap_instance *game = instance;
    write_format(out, "%d %zu\n", game->number, game->swap_count);
}

static const struct suite_size SUITE[] = {
    {1, 2}, {2, 4}, {3, 6}, {4, 7}, {5, 8}, {6, 10}, {DIGIT_SWAP_MOST_DIGITS, 3}, {0}};

struct problem digit_swap_problem = {
    .core = &digit_swap_core,
    .title = N_("Swapping digits"),
    .technique = N_("greedy search over ties"),
    .source = "BOJ 1039",
    .limits = {.seconds = 2, .megabytes = 128},
    .bounds = {&DIGIT_SWAP_NUMBER, &DIGIT_SWAP_DIGITS, &DIGIT_SWAP_SWAPS},
    .enough_exponent = 3,
    .size = &DIGIT_SWAP_DIGITS,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &digit_swap_mistakes,
    .picture = &digit_swap_picture,
    .print = print_input,
};
