/* Runs a program that has passed under the sanitizers, since an overrun, an overflow or a variable
 * that was never set can get away with the right answer here, and not on the contest's machine.
 * Small cases come first, and then the largest, where an array is one too short. */
#include "judge/phase.h"
#include "language/unset_variable.h"

/* Of processor time, for the small cases and again for the large ones. */
static const double HUNT_SECONDS = 1;
static const double SUITE_SECONDS = 0.3;
static const double CUTOFF_SECONDS = 2;

/* A prime, so that steps of it reach every case of any smaller suite, well mixed. */
enum { STRIDE = 40507 };

struct sanitizing {
    bool minds_answers;
    size_t small_turns;
    size_t large_turns;
    double small_seconds;
    double large_seconds;
    struct trial finding; /* while the reference is tried on it */
};

static enum draw draw(void *source, struct trial *trial) {
    const struct judging *judging = source;
    const struct suite *suite = judging->plan.suite;
    const double budget = judging->plan.hunt_seconds != 0 ? HUNT_SECONDS : SUITE_SECONDS;
    struct sanitizing *self = judging->state;
    const bool wants_small = self->small_turns < suite->count && self->small_seconds < budget;
    if (!wants_small && (self->large_turns == suite->count || self->large_seconds >= budget)) {
        return DRAW_NONE_LEFT;
    }
    const struct test_case *test =
        &suite->cases[wants_small ? self->small_turns++ * STRIDE % suite->count
                                  : suite->count - ++self->large_turns];
    if ((test->scale == SCALE_SMALL) != wants_small) {
        return DRAW_AGAIN;
    }
    trial_set_case(trial, test);
    return DRAW_READY;
}

/* The investigation decides whether it is a bug. The sanitizers' larger frames may fill the stack.
 */
static bool is_failure(void *source, const struct trial *trial) {
    const struct judging *judging = source;
    struct sanitizing *self = judging->state;
    *(trial->scale == SCALE_SMALL ? &self->small_seconds : &self->large_seconds) +=
        trial->run.seconds;
    const struct outcome outcome = outcome_of(trial);
    return (trial->verdict == VERDICT_WA && self->minds_answers) ||
           (trial->verdict == VERDICT_RE && !was_refused_stack(&outcome));
}

static bool begin(struct judging *judging) {
    const struct program *program = judging->plan.programs[ACTOR_PROGRAM];
    if (judging->report->verdict != VERDICT_AC || !program || program->is_sanitized) {
        return false;
    }
    /* Only a variable that is never set shows in the answer alone. */
    const struct evidence evidence = evidence_of(
        program, (struct outcome){.output = text_of(""), .errors = program->diagnostics});
    struct sanitizing *self = judging->state;
    self->minds_answers =
        program_has_variant(program, VARIANT_ZEROED) && may_use_unset_variable(&evidence);
    screening_begin(&judging->screening,
                    (struct search){judging, draw, is_failure, .variant = VARIANT_SANITIZED,
                                    .shortcuts.cutoff = CUTOFF_SECONDS,
                                    .ignores_answers = !self->minds_answers});
    return true;
}

static const struct cause_kind *kind_of_bug(struct judging *judging, enum actor actor,
                                            const struct trial *trial) {
    const struct evidence evidence =
        evidence_of(built_program(&judging->builds, actor, VARIANT_SANITIZED), outcome_of(trial));
    return cause_in_trace(&evidence, &judging->report->arena).kind;
}

/* A contest has let pass what its accepted program does on the same input. */
static bool advance(struct judging *judging) {
    struct sanitizing *self = judging->state;
    struct screening *screening = &judging->screening;
    if (screening->search.actor == ACTOR_PROGRAM) {
        if (!screening->has_failure) {
            return false;
        }
        trial_swap(&self->finding, &screening->failure);
        if (judging->plan.problem->has_accepted_reference &&
            judging->plan.programs[ACTOR_REFERENCE] && self->finding.verdict == VERDICT_RE) {
            screening_begin(screening, (struct search){.only = &self->finding,
                                                       .actor = ACTOR_REFERENCE,
                                                       .variant = VARIANT_SANITIZED,
                                                       .shortcuts.cutoff = CUTOFF_SECONDS,
                                                       .skips_helpers = true});
            return true;
        }
    } else if (screening->has_failure && screening->failure.verdict == VERDICT_RE &&
               kind_of_bug(judging, ACTOR_REFERENCE, &screening->failure) ==
                   kind_of_bug(judging, ACTOR_PROGRAM, &self->finding)) {
        return false;
    }
    judging->report->is_hidden_bug = true;
    conclude_with(judging, &self->finding);
    return false;
}

static void release(void *state) {
    trial_release(&((struct sanitizing *)state)->finding);
}

const struct phase_steps SANITIZING_PHASE = {sizeof(struct sanitizing), begin, advance, release};
