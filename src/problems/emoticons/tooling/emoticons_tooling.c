/* The limits of emoticons, and the shapes of its inputs. */
#include "base/sizes.h"
#include "problems/emoticons/emoticons_rules.h"
#include "problems/tables.h"

static void make_random(const struct maker *maker, void *instance) {
    *(size_t *)instance =
        random_size(maker->random, larger(EMOTICONS_FEWEST, maker->size / 2), maker->size);
}

/* Every input is enumerated, so none needs seeking out. */
static const struct shape SHAPES[] = {
    {"minimum", N_("the smallest target"), .described = "minimum", .largest = EMOTICONS_FEWEST},
    {"maximum", N_("the largest target"), .described = "maximum", .smallest = EMOTICONS_MOST},
    {"random", N_("any target from half the size up to the size"), .make = make_random},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    write_format(out, "%zu\n", *(const size_t *)instance);
}

struct problem emoticons_problem = {
    .core = &emoticons_core,
    .title = N_("Emoticons"),
    .technique = N_("dynamic programming"),
    .source = "BOJ 14226",
    .limits = {.seconds = 2, .megabytes = 512},
    .bounds = {&EMOTICONS_TARGET},
    .enough_exponent = 2,
    .size = &EMOTICONS_TARGET,
    .shapes = SHAPES,
    .mistakes = &emoticons_mistakes,
    .picture = &emoticons_picture,
    .print = print_input,
    .enumerates_all = true,
};
