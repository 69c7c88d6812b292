/* Finds out why a program failed, by running variants of it on the failing input. A variant that
 * shows nothing is not mentioned.
 *
 * The reasoning is written as if a variant's run were there for the asking. When it asks for one
 * that has not been made, that is made, and the reasoning starts again. */
#include "judge/obstacles.h"
#include "judge/phase.h"
#include "language/source_clues.h"
#include "language/unset_variable.h"
#include "memory/must.h"

#include <math.h>

/* A variant's run may take this much longer than the run that failed. */
enum { SLOWDOWN = 10, SPARE_SECONDS = 2, MOST_SECONDS = 5 };
/* The verdict is waiting, so a faster runtime does not get the whole of a long limit. */
enum { FASTER_SECONDS = 3, EMPTY_SECONDS = 10 };

struct investigation {
    struct judging *judging;
    enum actor actor;
    const struct program *program; /* as it was when it failed */
    const struct trial *failure;
    struct arena *arena;

    enum variant wanted; /* the first run that was missing; VARIANT_PLAIN if none was */
    bool is_tried[VARIANT_COUNT];
    bool has_run[VARIANT_COUNT];
    struct trial trials[VARIANT_COUNT];
};

/* NULL if there is no such variant, and until it has run. */
static const struct trial *run_of(struct investigation *self, enum variant variant) {
    if (!self->is_tried[variant] && self->wanted == VARIANT_PLAIN) {
        self->wanted = variant;
    }
    return self->has_run[variant] ? &self->trials[variant] : NULL;
}

static const struct program *variant_of(const struct investigation *self, enum variant variant) {
    return self->judging->builds.of[self->actor][variant].program;
}

static struct cause cause_in_variant(struct investigation *self, enum variant variant) {
    const struct trial *trial = run_of(self, variant);
    if (!trial) {
        return (struct cause){0};
    }
    const struct evidence evidence = evidence_of(variant_of(self, variant), outcome_of(trial));
    return cause_in_trace(&evidence, self->arena);
}

static struct cause cause_of_full_memory(struct investigation *self, struct cause so_far) {
    const struct run *run = &self->failure->run;
    bool is_seen_full = run->stack > run->memory / 2 || so_far.kind == &FULL_STACK;
    bool fills_stack = is_seen_full || run->signal == SEGMENTATION_FAULT;
    struct cause cause = {0};
    if (!self->program->is_sanitized) {
        cause = cause_in_variant(self, fills_stack ? VARIANT_TRACED_STACK : VARIANT_LESS_STACK);
    }
    /* The variant's exception is not one that the program met. */
    if (cause.kind == &DEEP_RECURSION) {
        return (struct cause){cause.kind, .subject = cause.subject, .line = cause.line};
    }
    if (cause.kind == &MISSING_RETURN || (run->signal != 0 && cause.is_from_sanitizer)) {
        return cause;
    }
    return is_seen_full && !so_far.kind ? (struct cause){.kind = &FULL_STACK} : so_far;
}

/* The sanitizer's frames are larger, so after a mere crash its overflow proves no recursion.
 * Without a crash, only two findings explain a failure: the optimiser makes anything of a missing
 * return, and a loop of some endless recursions. */
static struct cause cause_in_native_code(struct investigation *self, struct cause so_far,
                                         const struct evidence *evidence) {
    const struct trial *failure = self->failure;
    /* An answer that is wrong only at a large size often comes of an array that is too short. */
    if (failure->verdict == VERDICT_WA && failure->scale != SCALE_SMALL) {
        const struct cause cause = cause_in_variant(self, VARIANT_SANITIZED);
        return cause.kind == &BAD_INDEX ? cause : so_far;
    }
    bool has_crashed = failure->run.ending == ENDED_BY_ITSELF && failure->run.signal != 0;
    bool may_be_endless = failure->verdict == VERDICT_TLE && failure->scale == SCALE_SMALL &&
                          may_recur(evidence, self->arena);
    if (!has_crashed && !may_be_endless && !may_lack_return(evidence, self->arena)) {
        return so_far;
    }
    struct cause cause = cause_in_variant(self, VARIANT_CRASH_CHECKED);
    bool explains = cause.kind == &DEEP_RECURSION ? may_be_endless
                                                  : has_crashed || cause.kind == &MISSING_RETURN;
    return cause.kind && explains ? cause : so_far;
}

/* The source only suggests a variable. The evidence is that the program does one thing
 * when such variables hold a pattern, and another when they hold zeros. */
static struct cause unset_variable(struct investigation *self) {
    const struct trial *zeroed = run_of(self, VARIANT_ZEROED);
    const struct trial *filled =
        self->program->is_sanitized ? self->failure : run_of(self, VARIANT_SANITIZED);
    if (!zeroed || !filled || !run_got_through(&zeroed->run) || !run_got_through(&filled->run) ||
        (zeroed->verdict == filled->verdict &&
         same_text(must_text(&zeroed->output), must_text(&filled->output)))) {
        return (struct cause){0};
    }
    const struct program *program = variant_of(self, VARIANT_ZEROED);
    const struct evidence evidence = evidence_of(
        program, (struct outcome){.output = text_of(""), .errors = program->diagnostics});
    return cause_of_unset_variable(&evidence, self->arena);
}

static bool is_suspected_of_unset_variable(const struct investigation *self) {
    const struct program *plain = variant_of(self, VARIANT_PLAIN);
    const struct evidence evidence =
        evidence_of(plain, (struct outcome){.output = text_of(""), .errors = plain->diagnostics});
    return may_use_unset_variable(&evidence);
}

/* An input that has been shrunk, or is a user's, has no size to tell by. */
static struct cause stuck_loop(struct investigation *self) {
    const struct trial *failure = self->failure;
    const bool is_due = failure->origin.shape ? is_tiny(self->judging->plan.problem, failure)
                                              : failure->input.length <= TINY_BYTES;
    const struct trial *counted = is_due ? run_of(self, VARIANT_COUNTED) : NULL;
    return counted ? loop_named_in(must_text(&counted->errors), self->program, failure)
                   : (struct cause){0};
}

static struct cause find_cause(struct investigation *self) {
    const struct program *program = self->program;
    const struct evidence evidence = evidence_of(program, outcome_of(self->failure));
    struct cause cause = cause_of_failure(&evidence, self->arena);
    if (!program->recipe) {
        return cause;
    }
    /* What a sanitizer sees of an unset variable is only its effect. */
    if (program->toolchain->is_native && (cause.line == 0 || cause.is_from_sanitizer) &&
        is_suspected_of_unset_variable(self)) {
        const struct cause unset = unset_variable(self);
        cause = unset.kind ? unset : cause;
    }
    const bool has_loop = hangs_on(&self->judging->report->hang, self->failure);
    if (cause.line == 0 && !has_loop &&
        (cause.kind == &FULL_STACK || (self->failure->verdict == VERDICT_MLE && !cause.kind))) {
        cause = cause_of_full_memory(self, cause);
    }
    if (program->toolchain->is_native && !program->is_sanitized && cause.line == 0 &&
        cause.kind != &FULL_STACK) {
        cause = cause_in_native_code(self, cause, &evidence);
    }
    if ((!cause.kind || cause.kind == &TOO_MUCH_MEMORY) &&
        verdict_is_of_limit(self->failure->verdict)) {
        const struct cause loop = has_loop ? self->judging->report->hang.cause : stuck_loop(self);
        cause = loop.kind ? loop : cause;
    }
    return cause;
}

static struct cause find_cause_of_refusal(struct investigation *self) {
    const struct evidence evidence = evidence_of(self->program, outcome_of(self->failure));
    struct cause cause = cause_of_refusal(&evidence, self->arena);
    if (!cause.kind && !self->program->was_build_stopped && self->actor == ACTOR_PROGRAM) {
        cause.kind = run_of(self, VARIANT_NEWER) ? self->program->toolchain->needs_newer : NULL;
    }
    return cause;
}

/* No interpreter helps a program that is stuck. */
static struct faster_run try_faster(struct investigation *self, struct cause cause) {
    const struct trial *failure = self->failure;
    const enum trend trend = self->judging->report->growth.trend;
    const bool is_worth_it = failure->verdict == VERDICT_TLE && failure->has_expected &&
                             failure->run.ending != STOPPED_IDLE && trend != TREND_ALWAYS &&
                             trend != TREND_UNRELATED && cause.kind != &ENDLESS_LOOP;
    const struct trial *trial = is_worth_it ? run_of(self, VARIANT_FASTER) : NULL;
    return trial && trial->verdict != VERDICT_UNDECIDED
               ? (struct faster_run){true, trial->verdict, trial->run.seconds}
               : (struct faster_run){0};
}

/* Before a program is blamed for not compiling or not starting: can its toolchain build and run an
 * empty program here? */
static bool is_toolchain_broken(struct investigation *self, struct outcome *shown) {
    const enum verdict verdict = self->failure->verdict;
    if (verdict != VERDICT_CE && (verdict != VERDICT_RE || self->judging->report->passed != 0)) {
        return false;
    }
    const struct trial *trial = run_of(self, VARIANT_EMPTY);
    const struct program *empty = variant_of(self, VARIANT_EMPTY);
    *shown = trial ? outcome_of(trial)
                   : (struct outcome){.output = text_of(""),
                                      .errors = empty ? empty->diagnostics : text_of("")};
    return trial ? trial->verdict == VERDICT_RE : empty && empty->refusal;
}

static double seconds_for(const struct investigation *self) {
    if (self->wanted == VARIANT_FASTER || self->wanted == VARIANT_EMPTY) {
        return self->wanted == VARIANT_FASTER ? FASTER_SECONDS : EMPTY_SECONDS;
    }
    return self->wanted == VARIANT_COUNTED ? COUNTING_SECONDS
           : self->failure->verdict == VERDICT_TLE
               ? 1
               : fmin(SLOWDOWN * self->failure->run.seconds + SPARE_SECONDS, MOST_SECONDS);
}

static bool run_wanted(struct investigation *self) {
    const bool is_judged = self->wanted == VARIANT_FASTER;
    const bool has_own_limits = is_judged || self->wanted == VARIANT_PRINTING;
    struct trial *trial = &self->trials[self->wanted];
    trial_copy(trial, self->failure);
    trial->has_users_answer = trial->has_expected &= is_judged;
    /* A program that has just failed to compile is only to be built. */
    builds_require(&self->judging->builds, self->actor, self->wanted);
    screening_begin(&self->judging->screening,
                    (struct search){.only = self->wanted != VARIANT_NEWER ? trial : NULL,
                                    .shortcuts.cutoff = seconds_for(self),
                                    .actor = self->actor,
                                    .variant = self->wanted,
                                    .limits = has_own_limits
                                                  ? (struct limits){0}
                                                  : sanitized_limits(self->program->limits),
                                    .skips_helpers = !is_judged});
    return true;
}

/* On a runner that is no contest's machine, a closer look may show that to be the cause. */
static const struct trial *closer_look(struct investigation *self) {
    const bool is_due = self->judging->plan.is_approximate &&
                        report_has_failure(self->judging->report) &&
                        self->failure->verdict != VERDICT_CE && !self->program->is_sanitized;
    return is_due ? run_of(self, VARIANT_SANITIZED) : NULL;
}

static bool reason(struct investigation *self) {
    struct report *report = self->judging->report;
    struct trial *failure = &report->failure;
    const bool is_refused = self->program->refusal != NULL;
    self->wanted = VARIANT_PLAIN;
    const struct trial *look = closer_look(self);
    struct cause cause = is_refused ? find_cause_of_refusal(self) : find_cause(self);
    if (look && cause.line == 0 && cause_in_variant(self, VARIANT_SANITIZED).line != 0) {
        cause = cause_in_variant(self, VARIANT_SANITIZED);
    }
    /* While a function is judged, what it prints is thrown away, so that any amount is allowed. */
    const struct trial *printing =
        report_has_failure(report) && !is_refused ? run_of(self, VARIANT_PRINTING) : NULL;
    report->faster = try_faster(self, cause);
    struct outcome of_empty;
    const bool is_broken = is_toolchain_broken(self, &of_empty);
    if (self->wanted != VARIANT_PLAIN) {
        return run_wanted(self);
    }
    report->cause = cause;
    if (printing) {
        const struct text printed = must_text(&printing->output);
        report->printed = must_copy_text(self->arena, printed);
    }
    if (is_broken) {
        trial_doubt(failure, DOUBT_TOOLCHAIN, self->actor, &of_empty);
    } else if (look && look->doubt == DOUBT_OBSTACLE) {
        const struct outcome outcome = outcome_of(look);
        trial_doubt(failure, DOUBT_OBSTACLE, self->actor, &outcome);
    } else if (report->is_hidden_bug && cause.line == 0) {
        trial_release(failure);
        report->is_hidden_bug = false;
        report->cause = (struct cause){0};
    }
    report->verdict = failure->verdict;
    return false;
}

static bool begin(struct judging *judging) {
    struct report *report = judging->report;
    const enum doubt doubt = report->failure.doubt;
    const enum actor actor = report->failure.culprit;
    const bool is_of_sanitized = report->is_hidden_bug || doubt == DOUBT_UNDEFINED;
    const bool has_cause = doubt == DOUBT_NONE || doubt == DOUBT_NOT_BUILT ||
                           doubt == DOUBT_OBSTACLE || doubt == DOUBT_UNDEFINED ||
                           doubt == DOUBT_CRASHED;
    const struct program *program =
        judging->builds.of[actor][is_of_sanitized ? VARIANT_SANITIZED : VARIANT_PLAIN].program;
    if (report->verdict == VERDICT_AC || !has_cause || !program) {
        return false;
    }
    struct investigation *self = judging->state;
    *self =
        (struct investigation){judging, actor, program, &report->failure, .arena = &report->arena};
    /* Only these read their input from where a variant's run has it. */
    if (actor != ACTOR_PROGRAM && actor != ACTOR_REFERENCE) {
        memset(self->is_tried, true, sizeof self->is_tried);
    }
    return reason(self);
}

static bool advance(struct judging *judging) {
    struct investigation *self = judging->state;
    const enum variant variant = self->wanted;
    self->is_tried[variant] = true;
    self->has_run[variant] = built_program(&judging->builds, self->actor, variant) &&
                             (judging->screening.has_failure || variant == VARIANT_NEWER);
    trial_swap(&self->trials[variant], &judging->screening.failure);
    return reason(self);
}

static void release(void *state) {
    struct investigation *self = state;
    for (size_t i = 0; i < VARIANT_COUNT; i++) {
        trial_release(&self->trials[i]);
    }
}

const struct phase_steps INVESTIGATION_PHASE = {sizeof(struct investigation), begin, advance,
                                                release};
