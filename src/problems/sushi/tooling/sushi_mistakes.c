/* How programs for sushi go wrong. */
#include "problems/tables.h"
#include "puri/sushi.h"
#include "tooling/models.h"

enum {
    COUPON_TWICE,
    COUPON_IGNORED,
    COUPON_ON_BELT,
    COUPON_BESIDE,
    SET_OF_KINDS,
    NO_WRAP,
    LAST_START_MISSED,
    FIRST_START_MISSED,
    WHOLE_BELT
};

static const struct mistake MISTAKES[] = {
    [COUPON_TWICE] = {"coupon-twice", N_("The coupon is added even when the run has its kind"),
                      N_("It adds one only to a run that lacks its kind."), 1},
    [COUPON_IGNORED] = {"coupon-ignored", N_("The coupon never adds a kind"),
                        N_("It adds one to any run that lacks its kind."), 1},
    [COUPON_ON_BELT] =
        {"coupon-needs-a-plate", N_("The coupon counts only if its kind is on the belt"),
         N_("The coupon's piece is served wherever its kind is, even if no plate has it."), 1},
    [COUPON_BESIDE] =
        {"coupon-beside-run", N_("The coupon counts only if its kind is next to the run"),
         N_("The coupon's piece is served wherever its kind is, even if no plate has it."), 1},
    [SET_OF_KINDS] = {"set-of-kinds",
                      N_("A kind is dropped when any one of its plates leaves the run"),
                      N_("Another plate of that kind may still be in the run. Keep a count for "
                         "each kind, not a set."),
                      2},
    [NO_WRAP] = {"no-wrap", N_("No run passes from the last plate to the first"),
                 N_("The belt is a ring, so each of the N plates starts a run."), 1},
    [LAST_START_MISSED] = {"last-start-missed", N_("The last window is never tried"),
                           N_("The loop over the starts ends one too early."), 1},
    [FIRST_START_MISSED] = {"first-start-missed", N_("The first window is never tried"),
                            N_("Compare the first window with the best too, before it slides."), 1},
    [WHOLE_BELT] = {"whole-belt", N_("A run of the whole belt looks empty"),
                    N_("When k = N a run ends where it starts. Count k plates instead of comparing "
                       "its two ends."),
                    1},
    {0},
};

/* Within two laps of the belt. */
static int32_t plate_at(const puri_sushi_belt *belt, size_t place) {
    return belt->plates[place < belt->plate_count ? place : place - belt->plate_count];
}

static bool coupon_adds(const uint8_t *made, const puri_sushi_belt *belt, size_t first,
                        bool is_in_run, bool is_on_belt) {
    const bool is_beside = plate_at(belt, first + belt->plate_count - 1) == belt->coupon ||
                           plate_at(belt, first + belt->run_length) == belt->coupon;
    return !made[COUPON_IGNORED] && (!is_in_run || made[COUPON_TWICE]) &&
           (is_on_belt || !made[COUPON_ON_BELT]) && (is_beside || !made[COUPON_BESIDE]);
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const puri_sushi_belt *belt = instance;
    const size_t count = belt->plate_count;
    const size_t length = belt->run_length;
    if (made[WHOLE_BELT] && length == count) {
        return answer_number(out, 1);
    }
    bool is_on_belt = false;
    for (size_t i = 0; i < count; i++) {
        is_on_belt |= belt->plates[i] == belt->coupon;
    }
    unsigned *pieces = must_take(arena, belt->kind_count + 1, sizeof *pieces);
    /* In way 2 the coupon is put in the set once, at the start, and can be dropped too. */
    const bool is_coupon_in_set = made[SET_OF_KINDS] == 2;
    long kinds = pieces[belt->coupon] = is_coupon_in_set;
    long best = 0;
    const size_t starts = (made[NO_WRAP] ? count - length + 1 : count) - made[LAST_START_MISSED];
    for (size_t first = 0, end = 0; first < starts; first++) {
        for (; end < first + length; end++) {
            kinds += pieces[plate_at(belt, end)]++ == 0;
        }
        const long eaten =
            kinds + (!is_coupon_in_set &&
                     coupon_adds(made, belt, first, pieces[belt->coupon] != 0, is_on_belt));
        best = eaten > best && first >= made[FIRST_START_MISSED] ? eaten : best;
        unsigned *leaving = &pieces[belt->plates[first]];
        kinds -= made[SET_OF_KINDS] ? *leaving != 0 : *leaving == 1;
        *leaving = made[SET_OF_KINDS] ? 0 : *leaving - 1;
    }
    return answer_number(out, best);
}

static bool takes_whole_belt(const void *instance) {
    const puri_sushi_belt *belt = instance;
    return belt->run_length == belt->plate_count;
}

static bool has_highest_kind(const void *instance) {
    const puri_sushi_belt *belt = instance;
    bool is_found = (size_t)belt->coupon == belt->kind_count;
    for (size_t i = 0; i < belt->plate_count; i++) {
        is_found |= (size_t)belt->plates[i] == belt->kind_count;
    }
    return is_found;
}

static const struct trait TRAITS[] = {{N_("k equals N"), takes_whole_belt},
                                      {N_("a plate or the coupon has kind d"), has_highest_kind},
                                      {0}};

const struct mistakes sushi_mistakes = {MISTAKES, TRAITS, .probe_size = 30, .answer = answer};
