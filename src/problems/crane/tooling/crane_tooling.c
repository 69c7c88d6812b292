/* The limits of crane, and the shapes of its inputs. */
#include "base/sizes.h"
#include "memory/must.h"
#include "problems/crane/crane_rules.h"
#include "problems/tables.h"

/* With an odd number of boxes, the first has two balls of one colour. */
static void make_mixed_boxes(const struct maker *maker, void *instance) {
    char *balls = must_take(maker->arena, maker->size, 2);
    for (size_t box = 0; box < maker->size; box++) {
        const size_t first = random_percent(maker->random, 50) ? 0 : 1;
        balls[2 * box + first] = 'B';
        balls[2 * box + 1 - first] = 'C';
    }
    balls[0] = balls[maker->size % 2];
    *(puri_crane_row *)instance = (puri_crane_row){maker->size, balls};
}

static const struct shape SHAPES[] = {
    {"minimum", N_("two boxes"), .described = "minimum", .largest = 2},
    {"maximum", N_("the longest row, shuffled"), .described = "random",
     .smallest = CRANE_MOST_BOXES},
    {"random", N_("balls shuffled"), .described = "random"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed"},
    {"rare-colour", N_("few balls of one colour: the side that they go to matters"),
     .described = "outlier"},
    {"alike", N_("all boxes are alike"), .described = "equal"},
    {"white-first", N_("nearly sorted, with white on the left"), .described = "rising"},
    {"black-first", N_("nearly sorted, with black on the left"), .described = "falling"},
    {"mixed-boxes", N_("one ball of each colour in every box: the longest lists"),
     .make = make_mixed_boxes},
    {"few-kinds", N_("boxes of only a few kinds"), .described = "few-values"},
    {"near-tie", N_("almost a mirror image: either colour on the left costs about the same"),
     .described = "palindrome"},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const puri_crane_row *row = instance;
    write_format(out, "%zu\n", row->boxes);
    for (size_t box = 0; box < row->boxes; box++) {
        write_bytes(out, row->balls + 2 * box, 2);
        write_char(out, box + 1 < row->boxes ? ' ' : '\n');
    }
}

struct problem crane_problem = {
    .core = &crane_core,
    .title = N_("Crane"),
    .technique = N_("a lower bound, met by a greedy plan"),
    .source = "BOJ 3171",
    .limits = {.seconds = 1, .megabytes = 128},
    .bounds = {&CRANE_BOXES},
    .enough_exponent = 1,
    .size = &CRANE_BOXES,
    .shapes = SHAPES,
    .mistakes = &crane_mistakes,
    .picture = &crane_picture,
    .print = print_input,
    /* Room for a walk along the whole row and back for every ball, twice over. */
    .output_allowance = (size_t)16 << 20,
};
