/* The limits of prime-path, and the shapes of its inputs. */
#include "problems/prime-path/prime_path_rules.h"
#include "problems/tables.h"

/* No other pairs are eight steps apart, so chance would never draw one. */
static void make_farthest(const struct maker *maker, void *instance) {
    static const puri_prime_path_pair FARTHEST[] = {{2441, 9199}, {9199, 2441}, {4391, 6983},
                                                    {6983, 4391}, {4651, 6983}, {6983, 4651},
                                                    {6983, 8951}, {8951, 6983}};
    *(struct prime_path_cases *)instance = (struct prime_path_cases){
        maker->size, FARTHEST + random_below(maker->random, COUNT_OF(FARTHEST) - maker->size + 1)};
}

static const struct shape SHAPES[] = {
    {"minimum", N_("a single pair"), .described = "minimum", .largest = 1},
    {"maximum", N_("the most pairs, at random"), .described = "random",
     .smallest = PRIME_PATH_MOST_CASES},
    {"random", N_("pairs of any primes"), .described = "random"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed"},
    {"equal", N_("only a few primes, often the same twice"), .described = "few-values"},
    {"extremes", N_("the smallest and the largest primes"), .described = "extremes"},
    {"farthest", N_("primes far apart: the largest answers and the longest searches"),
     make_farthest, .largest = 8},
    {"chained", N_("primes that come again: catches state that is left over"),
     .described = "aligned"},
    {"leading-zero", N_("pairs that a leading zero would bring closer"), .described = "random",
     .trap = {"leading-zero", 1}},
    {"composite", N_("pairs that a composite with no small factor would bring closer"),
     .described = "random", .trap = {"composite-passes", 1}},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const struct prime_path_cases *cases = instance;
    write_format(out, "%zu\n", cases->count);
    for (size_t i = 0; i < cases->count; i++) {
        write_format(out, "%u %u\n", cases->pairs[i].from, cases->pairs[i].to);
    }
}

/* Few inputs, since each holds many cases. */
static const struct suite_size SUITE[] = {
    {1, 4}, {2, 2}, {5, 1}, {30, 1}, {PRIME_PATH_MOST_CASES, 1}, {0}};

struct problem prime_path_problem = {
    .core = &prime_path_core,
    .title = N_("Prime path"),
    .technique = N_("breadth-first search"),
    .source = "BOJ 1963",
    .limits = {.seconds = 2, .megabytes = 256},
    .bounds = {&PRIME_PATH_CASES, &PRIME_PATH_PRIME},
    .enough_exponent = 1,
    .size = &PRIME_PATH_CASES,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &prime_path_mistakes,
    .picture = &prime_path_picture,
    .print = print_input,
};
