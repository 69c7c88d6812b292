/* The limits of string-swap, and the shapes of its inputs. */
#include "memory/must.h"
#include "problems/string-swap/string_swap_rules.h"
#include "problems/tables.h"

enum place { ANYWHERE, AT_FIRST_LETTER, BEFORE_THE_END, OVER_THE_END, AT_LAST_LETTER };

static char *new_word(struct arena *arena, size_t length, char letter, void *instance) {
    char *letters = must_take(arena, length, 1);
    memset(letters, letter, length);
    *(struct text *)instance = (struct text){letters, length};
    return letters;
}

/* The variant is the letter. */
static void make_uniform(const struct maker *maker, void *instance) {
    new_word(maker->arena, maker->size, (char)maker->variant, instance);
}

/* An arc of letters a. At a set place, a few swaps may then scatter it; they spare both its ends
 * and the letters beside those, so that it stays better than its neighbours. */
static void make_arc(const struct maker *maker, void *instance) {
    const size_t count = maker->size;
    char *letters = new_word(maker->arena, count, 'b', instance);
    const size_t length = random_size(maker->random, 2, count - 1);
    const size_t overhang = random_size(maker->random, 1, length - 1);
    const size_t starts[] = {[ANYWHERE] = random_below(maker->random, count),
                             [AT_FIRST_LETTER] = 0,
                             [BEFORE_THE_END] = count - length,
                             [OVER_THE_END] = count - length + overhang,
                             [AT_LAST_LETTER] = count - 1};
    const size_t first = starts[maker->variant];
    for (size_t i = 0; i < length; i++) {
        letters[(first + i) % count] = 'a';
    }
    if (maker->variant == ANYWHERE || length < 3 || count - length < 3) {
        return;
    }
    for (size_t swaps = random_size(maker->random, 0, 1 + count / 10); swaps != 0; swaps--) {
        const size_t inside = (first + random_size(maker->random, 1, length - 2)) % count;
        const size_t outside = (first + random_size(maker->random, length + 1, count - 2)) % count;
        if (letters[inside] == 'a' && letters[outside] == 'b') {
            letters[inside] = 'b';
            letters[outside] = 'a';
        }
    }
}

static const struct shape SHAPES[] = {
    {"minimum", N_("a single letter"), .described = "minimum", .largest = 1},
    {"maximum", N_("the longest word, with letters at random"), .described = "random",
     .smallest = STRING_SWAP_LONGEST},
    {"random", N_("letters at random"), .described = "random"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed"},
    {"only-a", N_("no b: the arc is the whole ring"), make_uniform, .variant = 'a'},
    {"only-b", N_("no a: the arc is empty"), make_uniform, .variant = 'b'},
    {"lone", N_("one letter differs from all the rest"), .described = "outlier"},
    {"alternating", N_("a few values or letters in turn"), .described = "alternating"},
    {"gathered", N_("the letters a form one arc already"), make_arc, ANYWHERE, .smallest = 3},
    {"best-first", N_("the best arc starts at the first letter"), make_arc, AT_FIRST_LETTER,
     .smallest = 3},
    {"best-at-end", N_("the best arc ends at the last letter"), make_arc, BEFORE_THE_END,
     .smallest = 3},
    {"best-wraps", N_("the best arc goes on past the last letter"), make_arc, OVER_THE_END,
     .smallest = 3},
    {"best-last", N_("the best arc starts at the last letter"), make_arc, AT_LAST_LETTER,
     .smallest = 3},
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
