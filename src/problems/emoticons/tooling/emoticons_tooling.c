/* Generates and enumerates the inputs of emoticons. */
#include "base/sizes.h"
#include "memory/must.h"
#include "problems/emoticons/emoticons_rules.h"
#include "problems/tables.h"
#include "puri/emoticons.h"

enum { TARGETS_COMPARED = 60 };

enum feature { SECONDS, DELETIONS, PASTES_OF_ONE_COPY, FEATURE_COUNT };

static size_t random_target(const struct maker *maker) {
    return random_size(maker->random, larger(EMOTICONS_FEWEST, maker->size / 2), maker->size);
}

static void make_exact(const struct maker *maker, void *instance) {
    *(size_t *)instance = maker->size;
}

static void make_random(const struct maker *maker, void *instance) {
    *(size_t *)instance = random_target(maker);
}

/* Of equally good plans the solver gives one with short rounds, so a long round is a needed one. */
static size_t measure(size_t target, enum feature feature) {
    puri_emoticons_witness *witness = NULL;
    must_succeed(puri_emoticons_explain(target, &witness, NULL));
    size_t amounts[FEATURE_COUNT] = {[SECONDS] = witness->seconds};
    for (size_t i = 0, pastes = 0; i < witness->seconds; i++) {
        const puri_emoticons_action action = witness->steps[i].action;
        pastes = action == PURI_EMOTICONS_COPY ? 0 : pastes + (action == PURI_EMOTICONS_PASTE);
        amounts[PASTES_OF_ONE_COPY] = larger(amounts[PASTES_OF_ONE_COPY], pastes);
        amounts[DELETIONS] += action == PURI_EMOTICONS_DELETE;
    }
    puri_witness_free(witness);
    return amounts[feature];
}

static void make_outstanding(const struct maker *maker, void *instance) {
    size_t most = 0;
    for (size_t i = 0; i < TARGETS_COMPARED; i++) {
        const size_t target = random_target(maker);
        const size_t amount = measure(target, (enum feature)maker->variant);
        if (amount >= most) {
            most = amount;
            *(size_t *)instance = target;
        }
    }
}

static const struct shape SHAPES[] = {
    {"minimum", N_("the smallest target"), make_exact, .largest = EMOTICONS_FEWEST},
    {"maximum", N_("the largest target"), make_exact, .smallest = EMOTICONS_MOST},
    {"random", N_("any target from half the size up to the size"), .make = make_random},
    {"slow", N_("a target that takes many seconds"), make_outstanding, .variant = SECONDS},
    {"deletions", N_("a target whose best plan deletes often"), make_outstanding,
     .variant = DELETIONS},
    {"pastes", N_("a target whose best plan pastes one copy many times"), make_outstanding,
     .variant = PASTES_OF_ONE_COPY},
    {0},
};

static bool emoticons_enumerate(uint64_t index, struct arena *arena, void *instance) {
    (void)arena;
    *(size_t *)instance = EMOTICONS_FEWEST + (size_t)index;
    return index <= EMOTICONS_MOST - EMOTICONS_FEWEST;
}

static void print_input(const void *instance, struct writer *out) {
    write_format(out, "%zu\n", *(const size_t *)instance);
}

static const struct bound *const BOUNDS[] = {&EMOTICONS_TARGET, NULL};

static const struct rung SUITE[] = {
    {EMOTICONS_FEWEST, 1}, {10, 1}, {30, 2}, {100, 2}, {300, 3}, {700, 3},
    {EMOTICONS_MOST, 8},   {0}};

const struct tooling emoticons_tooling = {
    .core = &emoticons_core,
    .title = N_("Emoticons"),
    .technique = N_("dynamic programming"),
    .source = "BOJ 14226",
    .milliseconds = 2000,
    .megabytes = 512,
    .bounds = BOUNDS,
    .enough_exponent = 2,
    .size = &EMOTICONS_TARGET,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &emoticons_mistakes,
    .picture = &emoticons_picture,
    .print = print_input,
    .enumerate = emoticons_enumerate,
    .enumerates_all = true,
};
