#include "judge/gauntlet.h"

#include "memory/must.h"

#include <math.h>

/* A prime, so that steps of it reach every case of any smaller suite, well mixed. */
enum { STRIDE = 40507 };

static const double LARGEST_SHARE = 0.1;
static const double FAIR_SHARE = 0.04;
static const double CUTOFF_SECONDS = 2;

static enum draw draw_case(struct trial *trial, const struct test_case *test, bool is_wanted) {
    if (is_wanted) {
        trial_set_case(trial, test);
    }
    return is_wanted ? DRAW_READY : DRAW_AGAIN;
}

static enum draw draw_known(struct gauntlet *self, size_t turn, struct trial *trial) {
    return turn < self->known->count ? draw_case(trial, &self->known->items[turn].test, true)
                                     : DRAW_NONE_LEFT;
}

static enum draw draw_failure(struct gauntlet *self, size_t turn, struct trial *trial) {
    const struct known_case *known = &self->known->items[turn];
    return turn < self->known->count ? draw_case(trial, &known->test, known->verdict != VERDICT_AC)
                                     : DRAW_NONE_LEFT;
}

/* The examples, the user's own files, and what has failed before. */
static enum draw draw_given(struct gauntlet *self, size_t turn, struct trial *trial) {
    const struct plan *plan = &self->judging->plan;
    if (turn < plan->earlier_count) {
        const struct text input = plan->earlier[turn];
        const enum scale scale = scale_of(plan->problem, &(struct origin){0}, input);
        return draw_case(trial, &(struct test_case){.input = input, .scale = scale}, true);
    }
    turn -= plan->earlier_count;
    if (turn == plan->suite->count) {
        return DRAW_NONE_LEFT;
    }
    const struct test_case *test = &plan->suite->cases[turn];
    return draw_case(trial, test, is_users_own(test->name, &test->origin));
}

static enum draw draw_new(struct gauntlet *self, size_t turn, struct trial *trial) {
    (void)turn;
    return known_cases_draw_new(self->known, trial);
}

/* The suite ends with its largest. */
static enum draw draw_largest(struct gauntlet *self, size_t turn, struct trial *trial) {
    const struct suite *suite = self->judging->plan.suite;
    if (turn == suite->count) {
        return DRAW_NONE_LEFT;
    }
    const struct test_case *test = &suite->cases[suite->count - 1 - turn];
    return draw_case(trial, test, test->scale == SCALE_FULL || turn == 0);
}

static enum draw draw_mixed(struct gauntlet *self, size_t turn, bool is_small,
                            struct trial *trial) {
    const struct suite *suite = self->judging->plan.suite;
    const struct test_case *test = &suite->cases[turn * STRIDE % suite->count];
    return turn < suite->count ? draw_case(trial, test, (test->scale == SCALE_SMALL) == is_small)
                               : DRAW_NONE_LEFT;
}

static enum draw draw_small(struct gauntlet *self, size_t turn, struct trial *trial) {
    return draw_mixed(self, turn, true, trial);
}

static enum draw draw_large(struct gauntlet *self, size_t turn, struct trial *trial) {
    return draw_mixed(self, turn, false, trial);
}

enum { ALL = INT32_MAX };

/* All that is needed comes first, so that no time is spent on an edit that then fails. */
static const struct stage {
    enum draw (*draw)(struct gauntlet *self, size_t turn, struct trial *trial);
    size_t count;     /* unless there are fewer */
    bool is_optional; /* it ends with its share of the time */
    bool is_sanitized;
    bool ignores_answers; /* which a brute force could not give */
    bool is_for_hidden_bug;
} STAGES[] = {
    {draw_failure, 1, .is_sanitized = true, .is_for_hidden_bug = true},
    {draw_known, .count = ALL},
    {draw_given, .count = ALL},
    {draw_new, .count = 460}, /* with those before; two in three are fresh */
    {draw_largest, 2, .ignores_answers = true},
    {draw_largest, 2, .is_sanitized = true, .ignores_answers = true},
    {draw_failure, 4, .is_sanitized = true},
    {draw_small, 16, .is_sanitized = true},
    {draw_large, ALL, .is_optional = true},
    {draw_largest, 20, .is_optional = true, .is_sanitized = true, .ignores_answers = true},
    {draw_new, 1500, .is_optional = true},
    {draw_small, 200, .is_optional = true, .is_sanitized = true},
    {draw_small, ALL, .is_optional = true}};

static enum draw draw(void *source, struct trial *trial) {
    struct gauntlet *self = source;
    const struct stage *stage = &STAGES[self->stage];
    if (self->counted >= stage->count) {
        return DRAW_NONE_LEFT;
    }
    const enum draw drawn = stage->draw(self, self->turn++, trial);
    const bool is_repeat = drawn == DRAW_READY && stage->is_optional && !stage->is_sanitized &&
                           hash_table_get(&self->passed, hash_of(must_text(&trial->input))) != 0;
    return is_repeat ? DRAW_AGAIN : drawn;
}

/* An input that the problem's own programs refuse, or cannot answer, says nothing either way. */
static bool is_failure(void *source, const struct trial *trial) {
    struct gauntlet *self = source;
    const struct stage *stage = &STAGES[self->stage];
    const struct outcome outcome = outcome_of(trial);
    if (trial->verdict == VERDICT_UNDECIDED) {
        return trial->culprit == ACTOR_PROGRAM || trial->culprit == ACTOR_CHECKER ||
               (trial->doubt != DOUBT_ILLEGAL && trial->doubt != DOUBT_CRASHED &&
                trial->doubt != DOUBT_UNFINISHED);
    }
    /* The sanitizers' own needs are not the program's. */
    if (stage->is_sanitized) {
        self->counted++;
        return trial->verdict != VERDICT_AC && !verdict_is_overrun(trial->verdict) &&
               !was_refused_stack(&outcome);
    }
    fresh_cases_charge(&self->known->fresh, trial);
    const long long hash = hash_of(must_text(&trial->input));
    if (trial->verdict == VERDICT_AC && (trial->has_expected || stage->ignores_answers)) {
        self->cases += trial->has_expected && (*hash_table_at(&self->passed, hash))++ == 0;
        self->counted++;
    }
    self->has_run_large |= trial->scale != SCALE_SMALL;
    self->has_answered_large |=
        trial->scale != SCALE_SMALL && hash_table_get(&self->passed, hash) != 0;
    return trial->verdict != VERDICT_AC;
}

static bool is_due(const struct gauntlet *self) {
    const struct stage *stage = &STAGES[self->stage];
    const struct judging *judging = self->judging;
    return (!stage->is_for_hidden_bug || judging->report->is_hidden_bug) &&
           (!stage->is_sanitized ||
            program_has_variant(judging->plan.programs[ACTOR_PROGRAM], VARIANT_SANITIZED));
}

static enum gauntlet_state begin_stage(struct gauntlet *self) {
    struct judging *judging = self->judging;
    while (self->stage < COUNT_OF(STAGES) && !is_due(self)) {
        self->stage++;
    }
    if (self->stage == COUNT_OF(STAGES)) {
        return GAUNTLET_PASSED;
    }
    const struct stage *stage = &STAGES[self->stage];
    const double left = self->deadline - judging->now;
    self->turn = 0;
    self->counted = stage->draw == draw_new ? self->cases : 0;
    const double share = fmin(left / 2, LARGEST_SHARE * judging->plan.fix_seconds);
    self->was_hurried = share < FAIR_SHARE * judging->plan.fix_seconds;
    /* What fails here is only not shown, so it need not be confirmed. */
    const struct shortcuts shortcuts = {stage->is_sanitized ? CUTOFF_SECONDS : 0,
                                        judging->screening.usual.warm_misses == 0};
    screening_begin(
        &judging->screening,
        (struct search){self, draw, is_failure, shortcuts,
                        .deadline = stage->is_optional ? judging->now + share : self->deadline,
                        .has_leeway = judging->plan.is_approximate,
                        .variant = stage->is_sanitized ? VARIANT_EDITED_SANITIZED : VARIANT_EDITED,
                        .ignores_answers = stage->ignores_answers &&
                                           (stage->is_sanitized ||
                                            !judging->plan.problem->has_accepted_reference)});
    return GAUNTLET_UNDER_WAY;
}

void gauntlet_begin(struct gauntlet *self, struct text source, bool is_untried) {
    struct builds *builds = &self->judging->builds;
    gauntlet_release(self);
    *self = (struct gauntlet){self->judging, self->known, self->deadline, .stopper = MOST_KNOWN};
    builds_edit(builds, VARIANT_EDITED, source);
    builds_edit(builds, VARIANT_EDITED_SANITIZED, source);
    builds_prepare(builds, ACTOR_PROGRAM, VARIANT_EDITED);
    if (!is_untried && self->judging->plan.lanes > 1) {
        builds_prepare(builds, ACTOR_PROGRAM, VARIANT_EDITED_SANITIZED);
    }
    begin_stage(self);
}

enum gauntlet_state gauntlet_advance(struct gauntlet *self) {
    const struct judging *judging = self->judging;
    const struct screening *screening = &judging->screening;
    const struct stage *stage = &STAGES[self->stage];
    const struct trial *failure = &screening->failure;
    if (screening->has_failure && stage->draw != draw_known && !stage->is_sanitized &&
        failure->scale != SCALE_LARGE && failure->input.length <= LONGEST_SMALL_INPUT &&
        !verdict_is_overrun(failure->verdict)) {
        self->stopper = known_cases_add(self->known, failure);
    }
    /* A brute force may answer no large input, but it must have had its chance. */
    const bool lacks_large = stage->draw == draw_large && self->counted == 0 && self->was_hurried &&
                             !judging->plan.problem->solve &&
                             !judging->plan.problem->has_accepted_reference;
    const bool is_short = (!stage->is_optional || lacks_large) && screening->is_cut_short;
    if (screening->has_failure || is_short ||
        !built_program(&judging->builds, ACTOR_PROGRAM, screening->search.variant) ||
        (stage->ignores_answers && !stage->is_optional && self->counted == 0)) {
        return GAUNTLET_FAILED;
    }
    self->stage++;
    return begin_stage(self);
}

void gauntlet_release(struct gauntlet *self) {
    hash_table_release(&self->passed);
}
