/* A checker that has accepted every output is given nonsense, since it may accept anything. A
 * package's is taken as it is, as its format says. */
#include "judge/phase.h"
#include "memory/must.h"

enum { TRIES = 6 };

static const char NONSENSE[] = "-987654321 puri\n";

/* The cases are spread over the suite. */
static enum draw draw(void *source, struct trial *trial) {
    const struct judging *judging = source;
    const struct suite *suite = judging->plan.suite;
    const size_t tried = judging->screening.drawn;
    if (tried == TRIES) {
        return DRAW_NONE_LEFT;
    }
    trial_set_case(trial, &suite->cases[tried * suite->count / (2 * TRIES)]);
    return DRAW_READY;
}

/* It stops at the first that the checker does not accept. */
static bool is_failure(void *source, const struct trial *trial) {
    const struct judging *judging = source;
    if (trial->verdict == VERDICT_AC && trial->has_expected) {
        trial_copy(judging->state, trial);
    }
    return trial->verdict == VERDICT_WA || trial->culprit == ACTOR_CHECKER;
}

static bool begin(struct judging *judging) {
    const struct plan *plan = &judging->plan;
    if (judging->report->verdict != VERDICT_AC || !plan->programs[ACTOR_CHECKER] ||
        plan->problem->states_comparison || !plan->programs[ACTOR_PROGRAM]) {
        return false;
    }
    screening_begin(&judging->screening, (struct search){judging, draw, is_failure, .most_lanes = 1,
                                                         .given_output = text_of(NONSENSE)});
    return true;
}

static bool advance(struct judging *judging) {
    struct trial *accepted = judging->state;
    if (!judging->screening.has_failure && accepted->has_expected) {
        accepted->objection = (puri_error){0};
        trial_doubt(accepted, DOUBT_LENIENT, ACTOR_CHECKER, NULL);
        conclude_with(judging, accepted);
    }
    return false;
}

static void release(void *state) {
    trial_release(state);
}

const struct phase_steps CHECKER_TEST_PHASE = {sizeof(struct trial), begin, advance, release};
