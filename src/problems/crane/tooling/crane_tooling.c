/* Generates and enumerates the inputs of crane. */
#include "base/sizes.h"
#include "memory/must.h"
#include "problems/crane/crane_machine.h"
#include "problems/crane/crane_rules.h"
#include "problems/tables.h"

static char other_colour(char ball) {
    return ball == CRANE_WHITE ? CRANE_BLACK : CRANE_WHITE;
}

/* A row that has one colour in its first `left_boxes` boxes, and the other in the rest. */
static char *sorted_balls(const struct maker *maker, size_t left_boxes) {
    char *balls = must_take(maker->arena, maker->size, 2);
    char left = random_letter(maker->random, "BC");
    memset(balls, other_colour(left), 2 * maker->size);
    return memset(balls, left, 2 * left_boxes);
}

static void finish(const struct maker *maker, char *balls, void *instance) {
    puri_crane_row *row = instance;
    *row = (puri_crane_row){maker->size, balls};
    if (crane_count_whites(row) % 2 != 0) {
        size_t ball = random_below(maker->random, 2 * maker->size);
        balls[ball] = other_colour(balls[ball]);
    }
}

enum share { ANY_SHARE, EVEN_SHARE, RARE_COLOUR, ONE_COLOUR };

static void make_shuffled(const struct maker *maker, void *instance) {
    const size_t most[] = {maker->size - 1, maker->size / 2, smaller(maker->size - 1, 3), 0};
    size_t left_boxes = most[maker->variant];
    if (maker->variant == ANY_SHARE || maker->variant == RARE_COLOUR) {
        left_boxes = random_size(maker->random, 1, left_boxes);
    }
    char *balls = sorted_balls(maker, left_boxes);
    random_shuffle(maker->random, balls, 2 * maker->size, 1);
    finish(maker, balls, instance);
}

/* Sorted, but for up to `variant` exchanges between the sides. */
static void make_nearly_sorted(const struct maker *maker, void *instance) {
    const size_t left_balls = 2 * random_size(maker->random, 1, maker->size - 1);
    char *balls = sorted_balls(maker, left_balls / 2);
    const char left = balls[0];
    size_t exchanges =
        maker->variant != 0 ? random_size(maker->random, 1, (size_t)maker->variant) : 0;
    for (; exchanges != 0; exchanges--) {
        size_t one = (size_t)random_edgy(maker->random, 0, (long long)left_balls - 1);
        size_t other = random_size(maker->random, left_balls, 2 * maker->size - 1);
        if (balls[one] == left && balls[other] != left) {
            balls[one] = balls[other];
            balls[other] = left;
        }
    }
    finish(maker, balls, instance);
}

/* Only a stretch around the border between the colours is out of order. */
static void make_sorted_ends(const struct maker *maker, void *instance) {
    const size_t left_boxes = random_size(maker->random, 1, maker->size - 1);
    char *balls = sorted_balls(maker, left_boxes);
    size_t first = random_below(maker->random, left_boxes);
    size_t end = random_size(maker->random, left_boxes + 1, maker->size);
    random_shuffle(maker->random, balls + 2 * first, 2 * (end - first), 1);
    finish(maker, balls, instance);
}

static void make_mixed_boxes(const struct maker *maker, void *instance) {
    char *balls = must_take(maker->arena, maker->size, 2);
    for (size_t box = 0; box < maker->size; box++) {
        balls[2 * box] = random_letter(maker->random, "BC");
        balls[2 * box + 1] = other_colour(balls[2 * box]);
    }
    finish(maker, balls, instance);
}

static void make_whole_boxes(const struct maker *maker, void *instance) {
    char *balls = sorted_balls(maker, random_size(maker->random, 1, maker->size - 1));
    random_shuffle(maker->random, balls, maker->size, 2);
    finish(maker, balls, instance);
}

static void make_sandwich(const struct maker *maker, void *instance) {
    char *balls = sorted_balls(maker, maker->size);
    size_t first = random_size(maker->random, maker->size / 3, 2 * maker->size / 3);
    memset(balls + first, other_colour(balls[0]), 2 * (maker->size / 2));
    finish(maker, balls, instance);
}

/* Either colour on the left costs nearly the same, so every term of the cost decides. */
static void make_near_tie(const struct maker *maker, void *instance) {
    char *balls = must_take(maker->arena, maker->size, 2);
    const size_t last = 2 * maker->size - 1;
    for (size_t ball = 0; ball < maker->size; ball++) {
        balls[ball] = balls[last - ball] = random_letter(maker->random, "BC");
    }
    size_t first = random_below(maker->random, last);
    random_shuffle(maker->random, balls + first, smaller(6, last + 1 - first), 1);
    finish(maker, balls, instance);
}

static const struct shape SHAPES[] = {
    {"minimum", N_("two boxes"), make_shuffled, EVEN_SHARE, .largest = 2},
    {"maximum", N_("the longest row, half white and half black"), make_shuffled, EVEN_SHARE,
     .smallest = CRANE_MOST_BOXES},
    {"random", N_("balls shuffled, in any proportion"), make_shuffled, .variant = ANY_SHARE},
    {"rare-colour", N_("few balls of one colour: the side that they go to matters"), make_shuffled,
     .variant = RARE_COLOUR},
    {"one-colour", N_("only one colour: the answer is empty"), make_shuffled,
     .variant = ONE_COLOUR},
    {"sorted", N_("sorted already, either way round: the answer is empty"), make_nearly_sorted,
     .variant = 0},
    {"few-strays", N_("one to five balls astray on each side: an odd one rides alone"),
     make_nearly_sorted, .variant = 5},
    {"sorted-ends", N_("both ends are in order: walking to either is wasted"),
     .make = make_sorted_ends},
    {"mixed-boxes", N_("one ball of each colour in every box: the longest lists"),
     .make = make_mixed_boxes},
    {"whole-boxes", N_("every box has a pair, but the pairs are not together"),
     .make = make_whole_boxes},
    {"sandwich", N_("one colour in the middle, the other at both ends"), .make = make_sandwich},
    {"near-tie", N_("almost a mirror image: either colour on the left costs about the same"),
     .make = make_near_tie},
    {0},
};

static bool crane_enumerate(uint64_t index, struct arena *arena, void *instance) {
    enum { MOST_BOXES = 5 };
    for (size_t boxes = (size_t)CRANE_BOXES.min; boxes <= MOST_BOXES; boxes++) {
        const uint64_t rows = (uint64_t)1 << 2 * boxes;
        if (index < rows) {
            char *balls = must_take(arena, boxes, 2);
            for (size_t ball = 0; ball < 2 * boxes; ball++) {
                balls[ball] = index >> ball & 1 ? CRANE_BLACK : CRANE_WHITE;
            }
            *(puri_crane_row *)instance = (puri_crane_row){boxes, balls};
            return true;
        }
        index -= rows;
    }
    return false;
}

static void print_input(const void *instance, struct writer *out) {
    const puri_crane_row *row = instance;
    write_format(out, "%zu\n", row->boxes);
    for (size_t box = 0; box < row->boxes; box++) {
        write_bytes(out, row->balls + 2 * box, 2);
        write_char(out, box + 1 < row->boxes ? ' ' : '\n');
    }
}

static const struct bound *const BOUNDS[] = {&CRANE_BOXES, NULL};

static const struct rung SUITE[] = {{2, 1},
                                    {3, 2},
                                    {4, 3},
                                    {5, 4},
                                    {6, 3},
                                    {7, 3},
                                    {10, 3},
                                    {21, 2},
                                    {100, 1},
                                    {499, 1},
                                    {CRANE_MOST_BOXES, 2},
                                    {0}};

const struct tooling crane_tooling = {
    .core = &crane_core,
    .title = N_("Crane"),
    .technique = N_("a lower bound, met by a greedy plan"),
    .source = "BOJ 3171",
    .milliseconds = 1000,
    .megabytes = 128,
    .bounds = BOUNDS,
    .enough_exponent = 1,
    .size = &CRANE_BOXES,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &crane_mistakes,
    .picture = &crane_picture,
    .print = print_input,
    .enumerate = crane_enumerate,
    /* Room for a walk along the whole row and back for every ball, twice over. */
    .output_allowance = (size_t)16 << 20,
};
