/* How programs for string-swap go wrong. */
#include "problems/tables.h"
#include "tooling/models.h"

enum { NOT_A_RING, LAST_START_MISSED, FIRST_START_MISSED, NO_A, NO_B };

static const struct mistake MISTAKES[] = {
    [NOT_A_RING] =
        {"not-a-ring", N_("The word is read as a line, not as a ring"),
         N_("The letters a may gather across the end of the word. Let the window wrap round."), 2},
    [LAST_START_MISSED] = {"last-start-missed", N_("The last window is never tried"),
                           N_("The loop over the starts ends one too early."), 2},
    [FIRST_START_MISSED] = {"first-start-missed", N_("The first window is never tried"),
                            N_("Compare the first window with the best too, before it slides."), 2},
    [NO_A] = {"no-a", N_("A word without an a does not give 0"),
              N_("Nothing needs to move then. See what your loop does with a window of length 0."),
              1},
    [NO_B] = {"no-b", N_("A word without a b does not give 0"),
              N_("Nothing needs to move then. See what your loop does with a window as long as the "
                 "word."),
              1},
    {0},
};

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const struct text *word = instance;
    const size_t length = word->length;
    /* Gathering either letter gathers the other, but only on a ring. */
    const char gathered = made[NOT_A_RING] == 2 ? 'b' : 'a';
    size_t *others_before = must_take(arena, 2 * length + 1, sizeof *others_before);
    for (size_t i = 0; i < 2 * length; i++) {
        others_before[i + 1] = others_before[i] + (word->bytes[i % length] != gathered);
    }
    const size_t window = length - others_before[length];
    if ((made[NO_A] && !memchr(word->bytes, 'a', length)) ||
        (made[NO_B] && !memchr(word->bytes, 'b', length))) {
        return answer_word(out, ANY_WRONG_WORD);
    }
    const size_t starts = made[NOT_A_RING] ? length - window + 1 : length;
    size_t fewest = SIZE_MAX;
    for (size_t first = made[FIRST_START_MISSED] != 0;
         first + (made[LAST_START_MISSED] != 0) < starts; first++) {
        const size_t swaps = others_before[first + window] - others_before[first];
        fewest = swaps < fewest ? swaps : fewest;
    }
    if (fewest != SIZE_MAX) {
        return answer_number(out, (long long)fewest);
    }
    /* No window was tried. In way 1 the program is right all the same. */
    return answer_word(
        out, made[LAST_START_MISSED] == 2 || made[FIRST_START_MISSED] == 2 ? ANY_WRONG_WORD : "0");
}

static bool has_equal_ends(const void *instance) {
    const struct text *word = instance;
    return word->bytes[0] == word->bytes[word->length - 1];
}

static const struct trait TRAITS[] = {
    {N_("the word starts and ends with the same letter"), has_equal_ends}, {0}};

const struct mistakes string_swap_mistakes = {MISTAKES, TRAITS, .probe_size = 40, .answer = answer};
