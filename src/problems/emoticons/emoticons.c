/* Idea: cut the actions into rounds, each opening with a copy. A round that copies a emoticons,
 * pastes k - 1 times and deletes d, in whatever order, leaves a * k - d after k + d seconds. The
 * next copy forgets the clipboard, so the best time for each count follows from smaller counts.
 *
 * Why it is right: a best plan has k >= 2 in every round, or the copy was wasted. It also has
 * d < k, since one deletion before the copy does the work of k after it. So the last round before n
 * emoticons is fixed by k alone: a is n / k rounded up, which is less than n. No ceiling on the
 * screen is assumed. The only pruning is that a round takes at least k seconds, so k stops at the
 * best time found so far.
 *
 * Cost: k = 2 alone gives a time of at most 3 log2(n) + 3, so O(n log n) time and n bytes. */
#include "puri/emoticons.h"

#include "base/failure.h"
#include "base/witness.h"
#include "problems/emoticons/emoticons_rules.h"

#include <stdlib.h>

struct round {
    unsigned copied;
    unsigned factor;
    unsigned deletions;
    unsigned seconds; /* from the very start to the end of this round */
};

/* `seconds` holds the best time for every count below `count`, which is at least 2. */
static struct round best_last_round(const uint8_t *seconds, unsigned count) {
    struct round best = {.seconds = UINT8_MAX};
    for (unsigned factor = 2; factor < best.seconds; factor++) {
        const unsigned copied = (count + factor - 1) / factor;
        const unsigned deletions = copied * factor - count;
        const unsigned total = seconds[copied] + factor + deletions;
        if (total < best.seconds) {
            best = (struct round){copied, factor, deletions, total};
        }
    }
    return best;
}

/* The best time for each count up to `target`, for the caller to free; NULL without memory. */
static uint8_t *best_times(unsigned target) {
    uint8_t *seconds = calloc(target + 1, sizeof *seconds);
    for (unsigned count = 2; seconds && count <= target; count++) {
        seconds[count] = (uint8_t)best_last_round(seconds, count).seconds;
    }
    return seconds;
}

/* The deletions go just before the last paste, which keeps the screen within the round's result. */
static void spell_round(struct round round, puri_emoticons_step *steps) {
    const unsigned length = round.factor + round.deletions;
    size_t screen = round.copied;
    steps[0] = (puri_emoticons_step){PURI_EMOTICONS_COPY, screen, round.copied};
    for (unsigned i = 1; i < length; i++) {
        const bool pastes = i < round.factor - 1 || i == length - 1;
        screen = pastes ? screen + round.copied : screen - 1;
        steps[i] = (puri_emoticons_step){pastes ? PURI_EMOTICONS_PASTE : PURI_EMOTICONS_DELETE,
                                         screen, round.copied};
    }
}

/* False if memory has run out. */
static bool trace_steps(const uint8_t *seconds, unsigned target, puri_emoticons_witness *witness) {
    puri_emoticons_step *steps = witness_take(witness, seconds[target], sizeof *steps);
    if (!steps) {
        return false;
    }
    for (unsigned count = target; count > 1;) {
        const struct round round = best_last_round(seconds, count);
        spell_round(round, steps + seconds[round.copied]);
        count = round.copied;
    }
    *witness = (puri_emoticons_witness){seconds[target], steps};
    return true;
}

puri_status puri_emoticons_solve(size_t target, size_t *seconds, puri_error *error) {
    puri_status status = bound_check_count(&EMOTICONS_TARGET, target, error);
    if (status != PURI_OK) {
        return status;
    }
    uint8_t *times = best_times((unsigned)target);
    if (!times) {
        return fail_no_memory(error);
    }
    *seconds = times[target];
    free(times);
    return PURI_OK;
}

puri_status puri_emoticons_explain(size_t target, puri_emoticons_witness **witness,
                                   puri_error *error) {
    *witness = NULL;
    puri_status status = bound_check_count(&EMOTICONS_TARGET, target, error);
    if (status != PURI_OK) {
        return status;
    }
    uint8_t *times = best_times((unsigned)target);
    puri_emoticons_witness *found = witness_new(sizeof *found);
    *witness =
        witness_if_filled(found, times && found && trace_steps(times, (unsigned)target, found));
    free(times);
    return *witness ? PURI_OK : fail_no_memory(error);
}
