/* From the first failure to the smallest that can be found.
 *
 * The search takes shortcuts: it believes warm failures, and takes a run for a hang long before the
 * limit. So what it arrives at replaces the report's failure only once it has failed in a fresh
 * process under the full limits. If it does not, the search is made once more, with more care. */
#include "judge/fresh_cases.h"
#include "judge/obstacles.h"
#include "judge/phase.h"
#include "judge/reduction.h"
#include "memory/must.h"

#include <math.h>

enum { SMALL_ENOUGH_BYTES = 20, MOST_LOOKS = 4, DRAWS_PER_LOOK = 400 };

/* Shrinking may go on past the budget for half as long again, and at least this long. */
static const double LEAST_OVERTIME = 5;
static const double QUICK_RUN_SECONDS = 0.01;

/* A run that takes this many times as long as its like is not waited for. */
static const double OVERDUE = 3;
static const double LEAST_HANG_CUTOFF = 0.1;
static const double LEAST_OTHER_CUTOFF = 1;

enum shrinking_task {
    TASK_LOOK_FIRST,
    TASK_REDUCE,
    TASK_LOOK_AGAIN,
    TASK_REDUCE_OTHER,
    TASK_CONFIRM
};

struct shrinking {
    struct judging *judging;
    enum variant variant;
    double budget_end; /* a suite has no budget, and shrinks in overtime alone */
    double deadline;   /* of the first reduction */
    double looks_end;

    enum shrinking_task task;
    bool is_careful;
    double least_cutoff;
    struct reduction reduction;
    struct trial best;
    struct origin best_origin;

    size_t looks;
    size_t draws_left;
    struct fresh_cases fresh;
    struct trial other;
    struct origin other_origin;
};

/* The longest that a case has taken to pass, of those not much longer than `length`. */
static double slowest_pass(const struct pace *pace, size_t length) {
    double slowest = 0;
    for (size_t i = 0; i <= length_class(length); i++) {
        slowest = fmax(slowest, pace->slowest[i]);
    }
    return slowest;
}

static double cutoff_for(const struct shrinking *self, const struct trial *failure) {
    double usual = failure->verdict == VERDICT_TLE
                       ? slowest_pass(&self->judging->pace, failure->input.length)
                       : self->judging->report->failure.run.seconds;
    return fmax(self->least_cutoff, OVERDUE * usual);
}

static bool begin_search(struct shrinking *self, enum shrinking_task task, struct search search) {
    self->task = task;
    search.shortcuts = (struct shortcuts){cutoff_for(self, &self->best), !self->is_careful};
    self->reduction.slow_seconds =
        self->best.verdict == VERDICT_TLE ? search.shortcuts.cutoff / 2 : 0;
    search.deadline = task == TASK_REDUCE ? self->deadline : self->looks_end;
    search.variant = self->variant;
    screening_begin(&self->judging->screening, search);
    return true;
}

static bool reduce(struct shrinking *self, enum shrinking_task task, struct trial *failure) {
    const struct problem *problem = self->judging->plan.problem;
    reduction_begin(&self->reduction, problem,
                    is_varied(&self->best_origin) ? problem->shorter : problem->simpler, failure);
    return begin_search(self, task, reduction_walk(&self->reduction));
}

static enum draw draw_other(void *source, struct trial *trial) {
    struct shrinking *self = source;
    if (self->draws_left-- == 0) {
        return DRAW_NONE_LEFT;
    }
    return fresh_cases_draw(&self->fresh, true, trial);
}

static bool is_same_failure(void *source, const struct trial *trial) {
    const struct shrinking *self = source;
    return fail_alike(trial, &self->best) &&
           (self->judging->plan.problem->simpler || trial->input.length < self->best.input.length);
}

/* For the same failure on a fresh small input. */
static bool look(struct shrinking *self, enum shrinking_task task) {
    const struct plan *plan = &self->judging->plan;
    size_t largest = self->best_origin.size;
    fresh_cases_close(&self->fresh);
    fresh_cases_open(&self->fresh, &plan->suite->enumeration, can_run_warm(self->judging),
                     plan->hunt_seed + ++self->looks, largest != 0 ? largest : SIZE_MAX);
    self->draws_left = DRAWS_PER_LOOK;
    return begin_search(
        self, task,
        (struct search){.source = self, .draw = draw_other, .is_failure = is_same_failure});
}

/* A hang stands out from the runs that pass. Mere slowness does not, and the smallest input that is
 * over the limit would only be one on which the verdict is a matter of luck. */
static bool may_be_told_apart(const struct shrinking *self, const struct trial *failure) {
    double share = failure->scale == SCALE_SMALL ? 0.5 : 0.125;
    return failure->verdict != VERDICT_TLE ||
           cutoff_for(self, failure) <=
               fmax(share * self->judging->screening.usual.limits.seconds, self->least_cutoff);
}

static bool start_from_report(struct shrinking *self, double now) {
    struct report *report = self->judging->report;
    const struct trial *failure = &report->failure;
    report->shrinking = SHRINKING_FRUITLESS;
    if (!may_be_told_apart(self, failure)) {
        return false;
    }
    /* Each step of a hang costs the cutoff, and perhaps a new interpreter. */
    double overtime = fmax(self->judging->plan.hunt_seconds / 2, LEAST_OVERTIME) *
                      machine_slowdown(&self->judging->screening.usual);
    bool is_small_hang = failure->verdict == VERDICT_TLE && failure->scale == SCALE_SMALL;
    double start = verdict_is_overrun(failure->verdict) ? now : fmax(now, self->budget_end);
    self->deadline = start + (is_small_hang ? 3 : 1) * overtime;
    self->best_origin = report->found_at;
    trial_copy(&self->best, failure);
    self->best.is_confirmed = false;
    /* Every step from a large input is dear, so a small one that fails too is worth a look. */
    if (failure->scale != SCALE_SMALL && !verdict_is_overrun(failure->verdict) &&
        !self->is_careful) {
        self->looks_end = now + overtime / 2;
        return look(self, TASK_LOOK_FIRST);
    }
    return reduce(self, TASK_REDUCE, &self->best);
}

static bool is_worth_shrinking(const struct plan *plan, const struct report *report) {
    const struct trial *failure = &report->failure;
    if (failure->verdict == VERDICT_UNDECIDED) {
        return gives_verdict(plan) && plan->problem->simpler &&
               !is_users_own(failure->name, &failure->origin) &&
               (failure->doubt == DOUBT_DIGITS ||
                (failure->culprit == ACTOR_REFERENCE &&
                 (failure->doubt == DOUBT_CRASHED || failure->doubt == DOUBT_UNDEFINED)));
    }
    /* A bug that only a large input shows is one of size. By a rough clock a second wait for a
     * hang is long, and an example or an input that is known to hang is small already. */
    return (plan->hunt_seconds != 0 || plan->shrinks) && failure->verdict != VERDICT_AC &&
           failure->verdict != VERDICT_CE &&
           !(report->is_hidden_bug && failure->scale != SCALE_SMALL) &&
           !(failure->verdict == VERDICT_TLE && plan->is_approximate &&
             (is_example(&failure->origin) || hangs_on(&report->hang, failure)));
}

static bool begin(struct judging *judging) {
    struct shrinking *self = judging->state;
    struct report *report = judging->report;
    if (!is_worth_shrinking(&judging->plan, report)) {
        report->shrinking = SHRINKING_FRUITLESS;
        return false;
    }
    const bool is_hang = report->failure.verdict == VERDICT_TLE;
    *self = (struct shrinking){judging,
                               .variant = report->is_hidden_bug ? VARIANT_SANITIZED : VARIANT_PLAIN,
                               .budget_end = judging->started + judging->plan.hunt_seconds,
                               .is_careful = report->failure.doubt == DOUBT_UNDEFINED,
                               .least_cutoff = is_hang ? LEAST_HANG_CUTOFF : LEAST_OTHER_CUTOFF};
    return start_from_report(self, judging->now);
}

static bool adopt(struct shrinking *self, struct trial *confirmed) {
    trial_swap(&self->judging->report->failure, confirmed);
    self->judging->report->found_at = self->best_origin;
    return false;
}

static bool confirm(struct shrinking *self) {
    if (same_text(must_text(&self->best.input), must_text(&self->judging->report->failure.input))) {
        return false;
    }
    if (self->best.is_confirmed) {
        return adopt(self, &self->best);
    }
    self->task = TASK_CONFIRM;
    /* As a large case it runs cold. */
    trial_set_case(&self->other, &(struct test_case){.input = must_text(&self->best.input),
                                                     .scale = SCALE_LARGE});
    screening_begin(&self->judging->screening,
                    (struct search){.only = &self->other, .variant = self->variant});
    return true;
}

static bool end_confirming(struct shrinking *self, double now) {
    struct trial *result = &self->judging->screening.failure;
    const struct trial *first = &self->judging->report->failure;
    const bool has_result = self->judging->screening.has_failure;
    if (has_result && fail_alike(result, first)) {
        return adopt(self, result);
    }
    /* It has only now shown itself, and the first failure rests on it too. */
    if (has_result && result->doubt == DOUBT_UNSTEADY) {
        self->judging->report->verdict = VERDICT_UNDECIDED;
        return adopt(self, result);
    }
    if (!has_result || self->is_careful ||
        (first->verdict == VERDICT_TLE && first->scale != SCALE_SMALL)) {
        self->judging->report->shrinking = SHRINKING_FRUITLESS;
        return false;
    }
    self->is_careful = true;
    self->least_cutoff = OVERDUE * fmax(self->least_cutoff, result->run.seconds);
    return start_from_report(self, now);
}

/* A reduction ends where no single step helps, which need not be the smallest failure there is.
 * Where runs are quick, a few other starting points, no larger than the first, are cheap. Where
 * nothing can be simplified, looking again is all there is to do. */
static bool is_worth_another_look(const struct shrinking *self, double now) {
    const struct trial *best = &self->best;
    if (self->is_careful || is_varied(&self->best_origin) || now >= self->budget_end ||
        verdict_is_overrun(best->verdict)) {
        return false;
    }
    if (!self->judging->plan.problem->simpler) {
        return self->task != TASK_LOOK_AGAIN;
    }
    return self->looks < MOST_LOOKS && best->input.length > SMALL_ENOUGH_BYTES &&
           self->judging->pace.quickest <= QUICK_RUN_SECONDS;
}

static bool advance(struct judging *judging) {
    struct shrinking *self = judging->state;
    const double now = judging->now;
    struct screening *screening = &judging->screening;
    enum shrinking_task task = self->task;
    judging->report->shrink_runs += task != TASK_CONFIRM ? screening->cases : 0;
    if (task == TASK_CONFIRM) {
        return end_confirming(self, now);
    }
    if (reduction_meets_slowness(&self->reduction)) {
        return false;
    }
    self->looks_end = self->budget_end;
    if (task == TASK_LOOK_FIRST && screening->has_failure) {
        trial_swap(&self->best, &screening->failure);
        self->best_origin = self->best.origin;
    }
    if (task == TASK_LOOK_FIRST) {
        return reduce(self, TASK_REDUCE, &self->best);
    }
    if (task == TASK_LOOK_AGAIN && screening->has_failure) {
        trial_swap(&self->other, &screening->failure);
        self->other_origin = self->other.origin;
        return reduce(self, TASK_REDUCE_OTHER, &self->other);
    }
    if (task != TASK_LOOK_AGAIN && reduction_advance(&self->reduction, screening)) {
        return begin_search(self, task, reduction_walk(&self->reduction));
    }
    if (!judging->plan.problem->simpler) {
        judging->report->shrinking = SHRINKING_IMPOSSIBLE;
    } else if (task == TASK_REDUCE) {
        judging->report->shrinking =
            screening->is_cut_short ? SHRINKING_CUT_SHORT : SHRINKING_FINISHED;
    }
    if (task == TASK_REDUCE_OTHER && !screening->is_cut_short &&
        self->other.input.length < self->best.input.length) {
        trial_swap(&self->best, &self->other);
        self->best_origin = self->other_origin;
    }
    return is_worth_another_look(self, now) ? look(self, TASK_LOOK_AGAIN) : confirm(self);
}

static void release(void *state) {
    struct shrinking *self = state;
    reduction_release(&self->reduction);
    fresh_cases_close(&self->fresh);
    trial_release(&self->best);
    trial_release(&self->other);
}

const struct phase_steps SHRINKING_PHASE = {sizeof(struct shrinking), begin, advance, release};
