/* How programs for median go wrong. */
#include "problems/median/median_rules.h"
#include "problems/tables.h"
#include "tooling/models.h"

#include <stdio.h>
#include <stdlib.h>

enum { UPPER_MIDDLE, MEAN_OF_MIDDLES, SIGN_LOST, SIGN_FLIPPED, REPEATS_DROPPED, SORTED_AS_TEXT };

static const struct mistake MISTAKES[] = {
    [UPPER_MIDDLE] =
        {"upper-middle", N_("The greater of the two middle values is printed"),
         N_("With an even count the answer is the smaller one: the top of the lower half."), 1},
    [MEAN_OF_MIDDLES] =
        {"mean-of-middles", N_("The mean of the two middle values is printed"),
         N_("With an even count the answer is the smaller one: the top of the lower half."), 2},
    [SIGN_LOST] = {"sign-lost", N_("A negative median loses its sign"),
                   N_("Values may be negative. Undo a heap's negation with a minus, not with abs."),
                   1},
    [SIGN_FLIPPED] =
        {"sign-flipped", N_("Every median has the wrong sign"),
         N_("A value that was negated to go into a heap must be negated again when it is printed."),
         1},
    [REPEATS_DROPPED] = {"repeats-dropped", N_("A value that repeats is counted once"),
                         N_("Each copy counts, so a set cannot hold the values."), 1},
    [SORTED_AS_TEXT] = {"sorted-as-text", N_("The values are ordered as text"),
                        N_("As text, 10 comes before 9. Convert the values to numbers, and in "
                           "JavaScript give sort a comparison."),
                        1},
    {0},
};

static bool comes_before(const uint8_t *made, int32_t one, int32_t other) {
    if (!made[SORTED_AS_TEXT]) {
        return one < other;
    }
    char texts[2][sizeof "-2147483648"];
    snprintf(texts[0], sizeof texts[0], "%d", (int)one);
    snprintf(texts[1], sizeof texts[1], "%d", (int)other);
    return strcmp(texts[0], texts[1]) < 0;
}

/* Returns the new count. */
static size_t insert(const uint8_t *made, int32_t *sorted, size_t count, int32_t value) {
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (comes_before(made, sorted[middle], value)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (made[REPEATS_DROPPED] && low < count && sorted[low] == value) {
        return count;
    }
    memmove(&sorted[low + 1], &sorted[low], (count - low) * sizeof *sorted);
    sorted[low] = value;
    return count + 1;
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const struct median_instance *stream = instance;
    int32_t *sorted = must_take(arena, stream->count, sizeof *sorted);
    for (size_t i = 0, count = 0; i < stream->count; i++) {
        count = insert(made, sorted, count, stream->values[i]);
        long median = sorted[(count - 1 + made[UPPER_MIDDLE]) / 2];
        if (made[MEAN_OF_MIDDLES]) {
            /* Way 1 rounds towards 0, as C does, and way 2 down, as Python does. */
            const long sum = median + sorted[count / 2];
            median = (sum - (made[MEAN_OF_MIDDLES] == 2 && sum < 0)) / 2;
        }
        median = made[SIGN_LOST] ? labs(median) : median;
        answer_number(out, made[SIGN_FLIPPED] ? -median : median);
    }
    return true;
}

static bool has_negative(const void *instance) {
    const struct median_instance *stream = instance;
    bool is_found = false;
    for (size_t i = 0; i < stream->count; i++) {
        is_found |= stream->values[i] < 0;
    }
    return is_found;
}

static bool has_repeat(const void *instance) {
    const struct median_instance *stream = instance;
    bool is_seen[MEDIAN_GREATEST - MEDIAN_LEAST + 1] = {0};
    bool is_found = false;
    for (size_t i = 0; i < stream->count; i++) {
        is_found |= is_seen[stream->values[i] - MEDIAN_LEAST];
        is_seen[stream->values[i] - MEDIAN_LEAST] = true;
    }
    return is_found;
}

static const struct trait TRAITS[] = {
    {N_("a value is negative"), has_negative}, {N_("a value repeats"), has_repeat}, {0}};

const struct mistakes median_mistakes = {MISTAKES, TRAITS, .probe_size = 40, .answer = answer};
