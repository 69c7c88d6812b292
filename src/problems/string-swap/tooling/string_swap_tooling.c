/* The limits of string-swap, and the shapes of its inputs. */
#include "memory/must.h"
#include "problems/string-swap/string_swap_rules.h"
#include "problems/tables.h"

static const struct shape SHAPES[] = {
    {"minimum", N_("a single letter"), .described = "minimum", .largest = 1},
    {"maximum", N_("the longest word, with letters at random"), .described = "random",
     .smallest = STRING_SWAP_LONGEST},
    {"random", N_("letters at random"), .described = "random"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed"},
    {"one-letter", N_("only a, or only b: the arc is the whole ring, or empty"),
     .described = "equal"},
    {"lone", N_("one letter differs from all the rest"), .described = "outlier"},
    {"alternating", N_("a few values or letters in turn"), .described = "alternating"},
    {"gathered", N_("the letters a form one arc already"), .described = "rising"},
    {"best-wraps", N_("the best arc goes on past the last letter"), .described = "random",
     .smallest = 4, .largest = 100, .trap = {"not-a-ring", 1}},
    {"best-last", N_("the best arc starts at the last letter"), .described = "random",
     .smallest = 4, .largest = 20, .trap = {"last-start-missed", 1}},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const struct text *word = instance;
    write_bytes(out, word->bytes, word->length);
    write_char(out, '\n');
}

struct problem string_swap_problem = {
    .core = &string_swap_core,
    .title = N_("Swapping letters"),
    .technique = N_("sliding window"),
    .source = "BOJ 1522",
    .limits = {.seconds = 2, .megabytes = 128},
    .bounds = {&STRING_SWAP_LENGTH},
    .enough_exponent = 2,
    .size = &STRING_SWAP_LENGTH,
    .shapes = SHAPES,
    .mistakes = &string_swap_mistakes,
    .picture = &string_swap_picture,
    .print = print_input,
};
