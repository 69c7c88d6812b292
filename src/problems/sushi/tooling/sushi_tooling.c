/* The limits of sushi, and the shapes of its inputs. */
#include "base/integer_lines.h"
#include "base/sizes.h"
#include "memory/must.h"
#include "problems/sushi/sushi_rules.h"
#include "problems/tables.h"
#include "puri/sushi.h"

enum place { AT_FIRST_PLATE, BEFORE_THE_END, OVER_THE_END, AT_LAST_PLATE };

static size_t edgy_size(struct random *random, size_t low, size_t high) {
    return (size_t)random_edgy(random, (long long)low, (long long)high);
}

static size_t longest_run(const puri_sushi_belt *belt) {
    return smaller(belt->plate_count, SUSHI_LONGEST_RUN);
}

/* About as many kinds as a run has plates, so that runs neither all differ nor all tie. */
static int32_t *new_belt(const struct maker *maker, puri_sushi_belt *belt) {
    int32_t *plates = must_take(maker->arena, maker->size, sizeof *plates);
    *belt = (puri_sushi_belt){.plate_count = maker->size, .plates = plates};
    belt->run_length = edgy_size(maker->random, 2, longest_run(belt));
    belt->kind_count = random_size(maker->random, larger(2, belt->run_length / 2),
                                   smaller(2 * belt->run_length, SUSHI_MOST_KINDS));
    belt->coupon = (int32_t)edgy_size(maker->random, 1, belt->kind_count);
    return plates;
}

/* Every kind but the coupon's, in random order. */
static const int32_t *other_kinds(const struct maker *maker, const puri_sushi_belt *belt) {
    int32_t *kinds = must_take(maker->arena, belt->kind_count - 1, sizeof *kinds);
    for (int32_t kind = 1; kind < (int32_t)belt->kind_count; kind++) {
        kinds[kind - 1] = kind + (kind >= belt->coupon);
    }
    random_shuffle(maker->random, kinds, belt->kind_count - 1, sizeof *kinds);
    return kinds;
}

/* The run is as long as can be, and at the largest size there are the most kinds too. */
static void make_longest_run(const struct maker *maker, void *instance) {
    puri_sushi_belt *belt = instance;
    int32_t *plates = new_belt(maker, belt);
    belt->run_length = longest_run(belt);
    belt->kind_count = maker->size == SUSHI_MOST_PLATES ? SUSHI_MOST_KINDS : belt->kind_count;
    belt->coupon = (int32_t)edgy_size(maker->random, 1, belt->kind_count);
    for (size_t i = 0; i < belt->plate_count; i++) {
        plates[i] = (int32_t)random_size(maker->random, 1, belt->kind_count);
    }
}

/* The only run without a repeat or the coupon's kind. The rest of the belt is one kind, which adds
 * nothing to it: the coupon's, or that of the run's middle plate. */
static void make_planted(const struct maker *maker, void *instance) {
    puri_sushi_belt *belt = instance;
    int32_t *plates = new_belt(maker, belt);
    const size_t count = belt->plate_count;
    const size_t length = edgy_size(maker->random, 2, longest_run(belt) - 1);
    belt->run_length = length;
    belt->kind_count = edgy_size(maker->random, length + 1, smaller(2 * length, SUSHI_MOST_KINDS));
    belt->coupon = (int32_t)edgy_size(maker->random, 1, belt->kind_count);
    const int32_t *others = other_kinds(maker, belt);
    const int32_t filler =
        length > 2 && random_percent(maker->random, 50) ? others[length / 2] : belt->coupon;
    const size_t overhang = edgy_size(maker->random, 1, length - 1);
    const size_t starts[] = {[AT_FIRST_PLATE] = 0,
                             [BEFORE_THE_END] = count - length,
                             [OVER_THE_END] = count - length + overhang,
                             [AT_LAST_PLATE] = count - 1};
    for (size_t i = 0; i < count; i++) {
        plates[(starts[maker->variant] + i) % count] = i < length ? others[i] : filler;
    }
}

/* The run is as long as there are kinds, or one off. */
static void make_cycle(const struct maker *maker, void *instance) {
    puri_sushi_belt *belt = instance;
    int32_t *plates = new_belt(maker, belt);
    if (maker->size >= SUSHI_LONGEST_RUN) {
        belt->run_length = SUSHI_LONGEST_RUN;
    }
    belt->kind_count = random_size(maker->random, larger(2, belt->run_length - 1),
                                   smaller(belt->run_length + 1, SUSHI_MOST_KINDS));
    belt->coupon = (int32_t)edgy_size(maker->random, 1, belt->kind_count);
    for (size_t i = 0; i < belt->plate_count; i++) {
        plates[i] = (int32_t)(i % belt->kind_count) + 1;
    }
}

/* The variant is the most kinds on the belt. */
static void make_few_kinds(const struct maker *maker, void *instance) {
    puri_sushi_belt *belt = instance;
    int32_t *plates = new_belt(maker, belt);
    const size_t served = (size_t)maker->variant;
    belt->run_length =
        edgy_size(maker->random, larger(2, longest_run(belt) / 2), longest_run(belt));
    belt->kind_count = served + 1;
    belt->coupon = random_percent(maker->random, 50) ? 1 : (int32_t)belt->kind_count;
    for (size_t i = 0; i < belt->plate_count; i++) {
        plates[i] = (int32_t)random_size(maker->random, 1, served);
    }
}

static const struct shape SHAPES[] = {
    {"minimum", N_("two plates and two kinds"), .described = "minimum", .largest = 2},
    {"maximum", N_("the most plates and kinds, and the longest run"), make_longest_run,
     .smallest = SUSHI_MOST_PLATES},
    {"random", N_("about as many kinds as plates"), .described = "small-values"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed"},
    {"whole-belt", N_("the run takes every plate"), make_longest_run, .largest = SUSHI_LONGEST_RUN},
    {"high-kinds", N_("kinds with the highest numbers, however short the belt"),
     .described = "high-values"},
    {"streaks", N_("very few kinds: a kind stays when one of its plates leaves"),
     .described = "ties"},
    {"best-first", N_("the best run starts at the first plate"), make_planted, AT_FIRST_PLATE,
     .smallest = 3},
    {"best-at-end", N_("the best run ends at the last plate"), make_planted, BEFORE_THE_END,
     .smallest = 3},
    {"best-wraps", N_("the best run goes on past the last plate"), make_planted, OVER_THE_END,
     .smallest = 3},
    {"best-last", N_("the best run starts at the last plate"), make_planted, AT_LAST_PLATE,
     .smallest = 3},
    {"cycle", N_("every kind in turn: the largest answer"), .make = make_cycle},
    {"one-kind", N_("all plates are alike: the smallest answer"), make_few_kinds, 1, .smallest = 3},
    {"few-kinds", N_("a long run of few kinds: large counts"), make_few_kinds, 3, .smallest = 5},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const puri_sushi_belt *belt = instance;
    write_format(out, "%zu %zu %zu %d\n", belt->plate_count, belt->kind_count, belt->run_length,
                 belt->coupon);
    write_integer_lines(out, belt->plates, belt->plate_count);
}

struct problem sushi_problem = {
    .core = &sushi_core,
    .title = N_("Conveyor-belt sushi"),
    .technique = N_("sliding window"),
    .source = "BOJ 2531",
    .limits = {.seconds = 1, .megabytes = 256},
    .bounds = {&SUSHI_PLATES, &SUSHI_KINDS, &SUSHI_RUN},
    .enough_exponent = 1,
    .size = &SUSHI_PLATES,
    .shapes = SHAPES,
    .mistakes = &sushi_mistakes,
    .picture = &sushi_picture,
    .print = print_input,
};
