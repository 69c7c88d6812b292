/* Searches for a small change that makes a wrong program pass. Cases with their answers are
 * gathered while the switched program is built, the sieve finds an edit that passes those, and the
 * gauntlet decides whether it is shown. If no edit does, the best partial one becomes the program,
 * and it all happens again. Of the problem's own programs only the answers are used. */
#include "judge/gauntlet.h"
#include "judge/sieve.h"
#include "memory/must.h"
#include "text/text_lines.h"

enum {
    GATHERED = 160,
    MOST_REBUILDS = 3,
    MOST_ROUNDS = 3,
    LONGEST_SMALL_NUMBER = 4,
    LONGEST_INT = 9
};

/* By when each is over, as a share of the budget. */
static const double GATHERING_ENDS = 0.12;
static const double LONG_SHOTS_END = 0.42;
static const double WEIGHING_ENDS = 0.62;
static const double SIEVING_ENDS = 0.8;
static const double ALL_ENDS = 0.97;

static const double GATHERING_CUTOFF = 0.25;

struct fixing {
    struct judging *judging;
    bool (*advance)(struct fixing *self); /* after the search under way */
    double started;
    struct known_cases known;
    struct sieve sieve;
    struct gauntlet gauntlet;
    size_t next_given;
    size_t rebuilds;
    size_t survivor;
    struct text source; /* the survivor's */
    size_t round;
    struct arena arena;
};

static double time_at(const struct fixing *self, double share) {
    return self->started + share * self->judging->plan.fix_seconds;
}

static bool begin_search(struct fixing *self, struct search search, double share,
                         bool (*advance)(struct fixing *self)) {
    search.deadline = time_at(self, share);
    self->advance = advance;
    screening_begin(&self->judging->screening, search);
    return true;
}

static struct text source_with(struct fixing *self, size_t edit) {
    SCOPED(writer) out = {0};
    write_edited(&out, &self->sieve.edits, &self->sieve.edits.items[edit]);
    return must_copy_text(&self->arena, must_text(&out));
}

/* Each becomes the first of its parts that differs from the other's. */
static void find_difference(struct known_case known, struct text (*take)(struct text *text),
                            struct text *expected, struct text *found) {
    do {
        *expected = without_final_blanks(take(&known.test.answer));
        *found = without_final_blanks(take(&known.output));
    } while (known.test.answer.length + known.output.length != 0 && same_text(*expected, *found));
}

static struct clues clues_of(struct known_case known, struct cause cause) {
    struct clues clues = {cause.line,
                          cause.kind && cause.kind->once_raised ? &DEEP_RECURSION : cause.kind,
                          known.verdict == VERDICT_RE, .input = known.test.input};
    find_difference(known, take_word, &clues.expected, &clues.found);
    find_difference(known, take_line, &clues.expected_line, &clues.found_line);
    const bool is_large = !has_only_small_numbers(clues.input, LONGEST_SMALL_NUMBER) ||
                          !has_only_small_numbers(clues.expected, LONGEST_SMALL_NUMBER);
    clues.signs_of_overflow =
        cause.kind == &NUMBER_OVERFLOW || !has_only_small_numbers(clues.expected, LONGEST_INT)
            ? 2
            : is_large;
    return clues;
}

static void build_switched(struct fixing *self) {
    struct builds *builds = &self->judging->builds;
    builds_edit(builds, VARIANT_SWITCHED,
                must_copy_text(&self->arena, must_text(&self->sieve.switched.source)));
    builds_prepare(builds, ACTOR_PROGRAM, VARIANT_SWITCHED);
}

static void open_round(struct fixing *self, struct text source, struct clues clues) {
    self->rebuilds = 0;
    self->round++;
    sieve_close(&self->sieve);
    sieve_open(&self->sieve, &self->known, self->judging->plan.programs[ACTOR_PROGRAM], source,
               clues);
    self->sieve.now = &self->judging->now;
    self->sieve.long_shots_end = time_at(self, self->round == 1 ? LONG_SHOTS_END : WEIGHING_ENDS);
    build_switched(self);
}

static bool conclude(struct fixing *self) {
    struct fix *fix = &self->judging->report->fix;
    fix->state = self->judging->now >= time_at(self, WEIGHING_ENDS) ? FIX_OUT_OF_TIME : FIX_SOUGHT;
    return false;
}

static bool sift(struct fixing *self);
static bool await_switched(struct fixing *self);

/* One that fails only on a large input or under the sanitizers has mended all else, and may lack no
 * more than a wider type, a larger array or deeper recursion. */
static bool reject_survivor(struct fixing *self) {
    const struct screening *screening = &self->judging->screening;
    const struct trial *failure = &screening->failure;
    const struct program *program =
        built_program(&self->judging->builds, ACTOR_PROGRAM, screening->search.variant);
    if (screening->has_failure && (program->is_sanitized || failure->scale != SCALE_SMALL) &&
        !verdict_is_overrun(failure->verdict) && self->round < MOST_ROUNDS &&
        self->sieve.is_faithful &&
        self->sieve.switched.standings[self->survivor] == STANDING_CARRIED) {
        const struct evidence evidence = evidence_of(program, outcome_of(failure));
        const struct cause cause = cause_in_trace(&evidence, &self->arena);
        open_round(self, self->source, clues_of(known_case_of(&self->known, failure), cause));
        return await_switched(self);
    }
    sieve_reject(&self->sieve, self->survivor, self->gauntlet.stopper);
    return sift(self);
}

static bool advance_in_gauntlet(struct fixing *self) {
    struct report *report = self->judging->report;
    const enum gauntlet_state state = gauntlet_advance(&self->gauntlet);
    if (state == GAUNTLET_FAILED) {
        return reject_survivor(self);
    }
    if (state == GAUNTLET_PASSED) {
        report->fix.source = must_copy_text(&report->arena, self->source);
        report->fix.cases = self->gauntlet.cases;
        report->fix.lacks_large_answer =
            self->gauntlet.has_run_large && !self->gauntlet.has_answered_large;
    }
    return state == GAUNTLET_UNDER_WAY || conclude(self);
}

static bool weigh(struct fixing *self) {
    struct judging *judging = self->judging;
    if (sieve_is_pending(&self->sieve) && judging->now < time_at(self, WEIGHING_ENDS)) {
        return begin_search(self, sieve_search(&self->sieve, judging->plan.lanes), WEIGHING_ENDS,
                            weigh);
    }
    const size_t partial = sieve_take_partial(&self->sieve);
    if (partial == NO_EDIT) {
        return conclude(self);
    }
    open_round(self, source_with(self, partial), clues_of(self->known.items[0], (struct cause){0}));
    return await_switched(self);
}

static bool sift(struct fixing *self) {
    struct judging *judging = self->judging;
    struct sieve *sieve = &self->sieve;
    if (judging->now >= time_at(self, SIEVING_ENDS)) {
        return conclude(self);
    }
    self->survivor = sieve_survivor(sieve);
    if (self->survivor != NO_EDIT) {
        self->source = source_with(self, self->survivor);
        self->advance = advance_in_gauntlet;
        gauntlet_begin(&self->gauntlet, self->source,
                       sieve->switched.standings[self->survivor] == STANDING_APART);
        return true;
    }
    if (sieve_is_pending(sieve)) {
        return begin_search(self, sieve_search(sieve, judging->plan.lanes), SIEVING_ENDS, sift);
    }
    sieve_weigh(sieve);
    return self->round == MOST_ROUNDS ? conclude(self) : weigh(self);
}

/* If it cannot be made to compile, only the edits that need a build of their own are left. */
static bool check_switched(struct fixing *self) {
    const struct program *built = self->judging->builds.of[ACTOR_PROGRAM][VARIANT_SWITCHED].program;
    if (!built) {
        return conclude(self);
    }
    if (built->refusal) {
        if (self->rebuilds++ < MOST_REBUILDS &&
            switched_drop_blamed(&self->sieve.switched, built->diagnostics)) {
            build_switched(self);
            return await_switched(self);
        }
        switched_drop_all(&self->sieve.switched);
    }
    return sift(self);
}

static bool await_switched(struct fixing *self) {
    builds_require(&self->judging->builds, ACTOR_PROGRAM, VARIANT_SWITCHED);
    return begin_search(self, (struct search){.variant = VARIANT_SWITCHED}, SIEVING_ENDS,
                        check_switched);
}

/* The suite opens with the examples and the saved tests. */
static enum draw draw_to_gather(void *source, struct trial *trial) {
    struct fixing *self = source;
    const struct suite *suite = self->judging->plan.suite;
    if (self->known.count >= GATHERED) {
        return DRAW_NONE_LEFT;
    }
    const struct test_case *test = &suite->cases[self->next_given];
    if (self->next_given == suite->count || !is_users_own(test->name, &test->origin)) {
        return known_cases_draw_new(&self->known, trial);
    }
    self->next_given++;
    if (test->input.length > LONGEST_SMALL_INPUT) {
        return DRAW_AGAIN;
    }
    trial_set_case(trial, test);
    return DRAW_READY;
}

static bool gather(void *source, const struct trial *trial) {
    struct fixing *self = source;
    fresh_cases_charge(&self->known.fresh, trial);
    if (trial->verdict != VERDICT_UNDECIDED && !verdict_is_overrun(trial->verdict)) {
        known_cases_add(&self->known, trial);
    }
    return false;
}

static bool begin(struct judging *judging) {
    const struct program *program = judging->plan.programs[ACTOR_PROGRAM];
    struct report *report = judging->report;
    if (judging->plan.fix_seconds == 0 || !program ||
        !(verdict_objects_to_output(report->verdict) || report->verdict == VERDICT_RE)) {
        return false;
    }
    report->fix.state = !program->recipe || program->toolchain->dialect == 0 ? FIX_OTHER_LANGUAGE
                        : !makes_answered_inputs(&judging->plan)             ? FIX_TOO_FEW_INPUTS
                                                                             : FIX_UNSOUGHT;
    if (report->fix.state != FIX_UNSOUGHT) {
        return false;
    }
    struct fixing *self = judging->state;
    self->judging = judging;
    self->started = judging->now;
    self->gauntlet = (struct gauntlet){judging, &self->known, .deadline = time_at(self, ALL_ENDS)};
    known_cases_open(&self->known, &judging->plan, can_run_warm(judging));
    const struct trial *failure = &report->failure;
    const struct trial *unshrunk = &judging->first_failure;
    known_cases_add(&self->known, failure);
    if (!same_text(must_text(&unshrunk->input), must_text(&failure->input))) {
        known_cases_add(&self->known, unshrunk);
    }
    open_round(self, program->as_written,
               clues_of(known_case_of(&self->known, failure), report->cause));
    const struct shortcuts shortcuts = {GATHERING_CUTOFF, .believes_warm_failures = true};
    return begin_search(self, (struct search){self, draw_to_gather, gather, .shortcuts = shortcuts},
                        GATHERING_ENDS, await_switched);
}

static bool advance(struct judging *judging) {
    struct fixing *self = judging->state;
    return self->advance(self);
}

static void release(void *state) {
    struct fixing *self = state;
    gauntlet_release(&self->gauntlet);
    sieve_close(&self->sieve);
    known_cases_close(&self->known);
    arena_release(&self->arena);
}

const struct phase_steps FIXING_PHASE = {sizeof(struct fixing), begin, advance, release};
