/* Holds the reference to the answers that the user has, before its own are trusted. */
#include "judge/phase.h"

enum { MOST_EXAMPLES = 10 };

struct examples {
    size_t next;
    size_t drawn;
};

static enum draw draw(void *source, struct trial *trial) {
    const struct judging *judging = source;
    const struct plan *plan = &judging->plan;
    const bool takes_all = plan->consultation.vets_answers;
    struct examples *examples = judging->state;
    if (examples->next == plan->suite->count || (examples->drawn == MOST_EXAMPLES && !takes_all)) {
        return DRAW_NONE_LEFT;
    }
    const struct test_case *test = &plan->suite->cases[examples->next++];
    if (!test->answer.bytes || (test->input.length > LONGEST_SMALL_INPUT && !takes_all)) {
        return DRAW_AGAIN;
    }
    examples->drawn++;
    trial_set_case(trial, test);
    return DRAW_READY;
}

/* A brute force may be too slow for an example, or too deep. */
static bool is_failure(void *source, const struct trial *trial) {
    (void)source;
    if (trial->verdict == VERDICT_UNDECIDED) {
        return trial->culprit == ACTOR_CHECKER;
    }
    const struct outcome outcome = outcome_of(trial);
    return trial->verdict != VERDICT_AC && !verdict_is_overrun(trial->verdict) &&
           !was_refused_stack(&outcome);
}

static bool begin(struct judging *judging) {
    const struct plan *plan = &judging->plan;
    const struct program *reference = plan->programs[ACTOR_REFERENCE];
    bool is_needed = plan->hunt_seconds != 0 || plan->consultation.vets_answers;
    for (size_t i = 0; i < plan->suite->count; i++) {
        is_needed |= !plan->suite->cases[i].answer.bytes;
    }
    if (judging->report->verdict != VERDICT_AC || !reference || !is_needed) {
        return false;
    }
    const struct limits limits = {reference->limits.seconds, HELPERS_ALLOWANCE.memory / MEBIBYTE};
    screening_begin(&judging->screening,
                    (struct search){judging, draw, is_failure, .actor = ACTOR_REFERENCE,
                                    .limits = limits, .shortcuts.cutoff = limits.seconds});
    return true;
}

static bool advance(struct judging *judging) {
    struct trial *failure = &judging->screening.failure;
    if (!judging->screening.has_failure) {
        return false;
    }
    if (failure->verdict != VERDICT_UNDECIDED) {
        trial_doubt(failure, failure->verdict == VERDICT_RE ? DOUBT_CRASHED : DOUBT_EXAMPLE,
                    ACTOR_REFERENCE, NULL);
    }
    conclude_with(judging, failure);
    return false;
}

const struct phase_steps EXAMPLES_PHASE = {sizeof(struct examples), begin, advance, NULL};
