/* The limits of crane, and the shapes of its inputs. */
#include "base/sizes.h"
#include "memory/must.h"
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

/* Up to `variant` pairs of one colour, anywhere. */
static void make_rare_colour(const struct maker *maker, void *instance) {
    const size_t most = smaller(maker->size - 1, (size_t)maker->variant);
    char *balls = sorted_balls(maker, random_size(maker->random, smaller(1, most), most));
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

static const struct shape SHAPES[] = {
    {"minimum", N_("two boxes"), .described = "minimum", .largest = 2},
    {"maximum", N_("the longest row, shuffled"), .described = "random",
     .smallest = CRANE_MOST_BOXES},
    {"random", N_("balls shuffled"), .described = "random"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed"},
    {"rare-colour", N_("few balls of one colour: the side that they go to matters"),
     make_rare_colour, .variant = 3},
    {"one-colour", N_("only one colour: the answer is empty"), make_rare_colour, .variant = 0},
    {"sorted", N_("sorted already, either way round: the answer is empty"), make_nearly_sorted,
     .variant = 0},
    {"few-strays", N_("one to five balls astray on each side: an odd one rides alone"),
     make_nearly_sorted, .variant = 5},
    {"sorted-ends", N_("both ends are in order: walking to either is wasted"),
     .make = make_sorted_ends},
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
