/* A draft may have two layouts that both fit its examples. The reference is given a few inputs of
 * each, and the suite is made of the second only if it answers clearly more of those. An answer
 * does not count if it read past the input's end, or left some unread. */
#include "judge/phase.h"

enum { PROBES = 8, PROBE_SIZE = 6, PROBING_SECONDS = 10 };
/* A rule that the draft lacks may cost either layout a few answers. */
enum { CLEAR_LEAD = 4 };

struct layout_choice {
    const struct problem *first;
    size_t drawn;
    size_t answered[2];
};

/* The examples' patterns would hide the difference, as they keep equal counts equal. */
static enum draw draw(void *source, struct trial *trial) {
    const struct judging *judging = source;
    struct layout_choice *choice = judging->state;
    const struct problem *problem = judging->plan.problem;
    const struct origin origin = {"random", FIRST_WIDE_SEED + choice->drawn, PROBE_SIZE};
    if (choice->drawn++ == PROBES ||
        problem->generate(problem->self, find_shape(problem->shapes, origin.shape), origin.seed,
                          origin.size, &trial->input, &(puri_error){0}) != PURI_OK) {
        return DRAW_NONE_LEFT;
    }
    trial_set_origin(trial, problem, origin);
    return DRAW_READY;
}

static bool note_answer(void *source, const struct trial *trial) {
    const struct judging *judging = source;
    struct layout_choice *choice = judging->state;
    choice->answered[judging->plan.problem != choice->first] +=
        trial->verdict == VERDICT_AC && trial->has_expected;
    return false;
}

static bool probe(struct judging *judging, const struct problem *problem) {
    struct layout_choice *choice = judging->state;
    choice->drawn = 0;
    judging->plan.problem = problem;
    screening_begin(&judging->screening,
                    (struct search){judging, draw, note_answer, .only_vets = true,
                                    .deadline = judging->now + PROBING_SECONDS});
    return true;
}

static bool begin(struct judging *judging) {
    struct layout_choice *choice = judging->state;
    const struct plan *plan = &judging->plan;
    choice->first = plan->problem;
    if (!has_layouts_to_choose(plan) || judging->report->verdict != VERDICT_AC) {
        return false;
    }
    /* An earlier judging has chosen. */
    if (plan->suite->enumeration.problem) {
        judging->plan.problem = plan->suite->enumeration.problem;
        return false;
    }
    return probe(judging, choice->first);
}

static bool advance(struct judging *judging) {
    const struct layout_choice *choice = judging->state;
    struct plan *plan = &judging->plan;
    const size_t needed_to_switch = choice->answered[0] + CLEAR_LEAD;
    if (plan->problem == choice->first && needed_to_switch <= PROBES &&
        !judging->screening.is_cut_short) {
        return probe(judging, choice->first->other_layout);
    }
    plan->problem =
        choice->answered[1] >= needed_to_switch ? choice->first->other_layout : choice->first;
    suite_make(plan->problem, plan->suite, &judging->report->fault);
    judging->started = judging->now;
    return false;
}

const struct phase_steps LAYOUT_CHOICE_PHASE = {sizeof(struct layout_choice), begin, advance, NULL};
