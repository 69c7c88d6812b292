/* How programs for emoticons go wrong. */
#include "problems/emoticons/emoticons_rules.h"
#include "problems/tables.h"
#include "tooling/models.h"

enum { NO_DELETION, FEW_DELETIONS, FEW_PASTES, VISITED_BY_SCREEN };
/* Flags of VISITED_BY_SCREEN. The rest of a variant is the order of the three actions. */
enum { COPIES_ALONE = 1, GOES_FAR = 2, FLAG_SETS = 4, ACTION_ORDERS = 6 };
enum { PASTE, COPY, DELETE, ACTION_COUNT };

static const struct mistake MISTAKES[] = {
    [NO_DELETION] = {"no-deletion", N_("Deleting is never used"),
                     N_("It can be quicker to make too many and then delete some."), 1},
    [FEW_DELETIONS] =
        {"few-deletions", N_("Two deletions in a row are never tried"),
         N_("Some targets need more. A BFS over the screen and the clipboard tries them all."), 1},
    [FEW_PASTES] =
        {"few-pastes", N_("One copy is pasted only a few times"),
         N_("Some targets need more. A BFS over the screen and the clipboard tries them all."), 4},
    [VISITED_BY_SCREEN] =
        {"visited-by-screen", N_("A screen is marked as visited whatever the clipboard holds"),
         N_("The same screen with another clipboard is another state. Mark the pair."),
         FLAG_SETS *ACTION_ORDERS},
    {0},
};

/* A best plan ends by copying some screen, pasting it, and deleting what is too much. */
static long fewest_seconds(const uint8_t *made, size_t target, struct arena *arena) {
    size_t *seconds = must_take(arena, target + 1, sizeof *seconds);
    const size_t most_deletions =
        made[NO_DELETION] || made[FEW_DELETIONS] ? made[FEW_DELETIONS] : target;
    for (size_t count = 2; count <= target; count++) {
        seconds[count] = count;
        const size_t most_pastes = made[FEW_PASTES] ? made[FEW_PASTES] : count;
        for (uint32_t factor = 2; factor <= most_pastes + 1 && factor < seconds[count]; factor++) {
            const size_t copied = (uint32_t)(count + factor - 1) / factor;
            const size_t deletions = copied * factor - count;
            if (deletions <= most_deletions &&
                seconds[copied] + factor + deletions < seconds[count]) {
                seconds[count] = seconds[copied] + factor + deletions;
            }
        }
    }
    return (long)seconds[target];
}

struct state {
    size_t screen;
    size_t clipboard;
    long seconds;
};

static struct state after(struct state state, unsigned action, bool copies_alone) {
    if (action == COPY) {
        state.clipboard = state.screen;
        state.seconds += !copies_alone;
    }
    if (action != COPY || !copies_alone) {
        state.screen += action == DELETE ? SIZE_MAX : state.clipboard;
    }
    state.seconds++;
    return state;
}

/* Negative if the target is never reached. */
static long first_arrival(const uint8_t *made, size_t target, struct arena *arena) {
    const uint8_t way = made[VISITED_BY_SCREEN];
    const size_t limit = way_has(way, GOES_FAR) ? 2 * EMOTICONS_MOST : EMOTICONS_MOST;
    bool *is_seen = must_take(arena, limit + 1, sizeof *is_seen);
    struct state *queue = must_take(arena, 2 * limit + 2, sizeof *queue);
    size_t count = 0;
    queue[count++] = way_has(way, COPIES_ALONE) ? (struct state){1, 0, 0} : (struct state){1, 1, 1};
    is_seen[0] = is_seen[1] = true;
    for (const struct state *now = queue; now < queue + count; now++) {
        if (now->screen == target) {
            return now->seconds;
        }
        for (unsigned place = 0; place < ACTION_COUNT; place++) {
            const unsigned action = permuted(ACTION_COUNT, variant_of(way) / FLAG_SETS, place);
            const struct state next = after(*now, action, way_has(way, COPIES_ALONE));
            const bool is_new = next.screen == now->screen
                                    ? next.clipboard != now->clipboard
                                    : next.screen <= limit && !is_seen[next.screen];
            if (is_new && (action != DELETE || !made[NO_DELETION])) {
                is_seen[next.screen] = true;
                queue[count++] = next;
            }
        }
    }
    return -1;
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const long seconds = (made[VISITED_BY_SCREEN] ? first_arrival : fewest_seconds)(
        made, *(const size_t *)instance, arena);
    return seconds >= 0 && answer_number(out, seconds);
}

const struct mistakes emoticons_mistakes = {MISTAKES, .probe_size = EMOTICONS_MOST,
                                            .answer = answer};
