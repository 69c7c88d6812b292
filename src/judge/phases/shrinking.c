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
    const struct plan *plan;
    const struct pace *pace;
    struct report *report;
    struct screening *screening;
    enum variant variant;
    bool can_run_warm;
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

static double cutoff_for(const struct shrinking *shrinking, const struct trial *failure) {
    double usual = failure->verdict == VERDICT_TLE
                       ? slowest_pass(shrinking->pace, failure->input.length)
                       : shrinking->report->failure.run.seconds;
    return fmax(shrinking->least_cutoff, OVERDUE * usual);
}

static bool begin_search(struct shrinking *shrinking, enum shrinking_task task,
                         struct search search) {
    shrinking->task = task;
    search.shortcuts =
        (struct shortcuts){cutoff_for(shrinking, &shrinking->best), !shrinking->is_careful};
    shrinking->reduction.slow_seconds =
        shrinking->best.verdict == VERDICT_TLE ? search.shortcuts.cutoff / 2 : 0;
    search.deadline = task == TASK_REDUCE ? shrinking->deadline : shrinking->looks_end;
    search.variant = shrinking->variant;
    screening_begin(shrinking->screening, search);
    return true;
}

static bool reduce(struct shrinking *shrinking, enum shrinking_task task, struct trial *failure) {
    reduction_begin(&shrinking->reduction, shrinking->plan->problem, failure);
    return begin_search(shrinking, task, reduction_walk(&shrinking->reduction));
}

static enum draw draw_other(void *source, struct trial *trial) {
    struct shrinking *shrinking = source;
    if (shrinking->draws_left-- == 0) {
        return DRAW_NONE_LEFT;
    }
    return fresh_cases_draw(&shrinking->fresh, true, trial);
}

static bool is_same_failure(void *source, const struct trial *trial) {
    const struct shrinking *shrinking = source;
    return fail_alike(trial, &shrinking->best) &&
           (shrinking->plan->problem->simpler ||
            trial->input.length < shrinking->best.input.length);
}

/* For the same failure on a fresh small input. */
static bool look(struct shrinking *shrinking, enum shrinking_task task) {
    const struct plan *plan = shrinking->plan;
    size_t largest = shrinking->best_origin.size;
    fresh_cases_close(&shrinking->fresh);
    fresh_cases_open(&shrinking->fresh, &plan->suite->enumeration, shrinking->can_run_warm,
                     plan->hunt_seed + ++shrinking->looks, largest != 0 ? largest : SIZE_MAX);
    shrinking->draws_left = DRAWS_PER_LOOK;
    return begin_search(
        shrinking, task,
        (struct search){.source = shrinking, .draw = draw_other, .is_failure = is_same_failure});
}

/* A hang stands out from the runs that pass. Mere slowness does not, and the smallest input that is
 * over the limit would only be one on which the verdict is a matter of luck. */
static bool may_be_told_apart(const struct shrinking *shrinking, const struct trial *failure) {
    double share = failure->scale == SCALE_SMALL ? 0.5 : 0.125;
    return failure->verdict != VERDICT_TLE ||
           cutoff_for(shrinking, failure) <=
               fmax(share * shrinking->screening->usual.limits.seconds, shrinking->least_cutoff);
}

static bool start_from_report(struct shrinking *shrinking, double now) {
    struct report *report = shrinking->report;
    const struct trial *failure = &report->failure;
    report->shrinking = SHRINKING_FRUITLESS;
    if (!may_be_told_apart(shrinking, failure)) {
        return false;
    }
    /* Each step of a hang costs the cutoff, and perhaps a new interpreter. */
    double overtime = fmax(shrinking->plan->hunt_seconds / 2, LEAST_OVERTIME) *
                      machine_slowdown(&shrinking->screening->usual);
    bool is_small_hang = failure->verdict == VERDICT_TLE && failure->scale == SCALE_SMALL;
    double start = verdict_is_overrun(failure->verdict) ? now : fmax(now, shrinking->budget_end);
    shrinking->deadline = start + (is_small_hang ? 3 : 1) * overtime;
    shrinking->best_origin = report->found_at;
    trial_copy(&shrinking->best, failure);
    shrinking->best.is_confirmed = false;
    /* Every step from a large input is dear, so a small one that fails too is worth a look. */
    if (failure->scale != SCALE_SMALL && !verdict_is_overrun(failure->verdict) &&
        !shrinking->is_careful) {
        shrinking->looks_end = now + overtime / 2;
        return look(shrinking, TASK_LOOK_FIRST);
    }
    return reduce(shrinking, TASK_REDUCE, &shrinking->best);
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
    struct shrinking *shrinking = judging->state;
    struct report *report = judging->report;
    if (!is_worth_shrinking(&judging->plan, report)) {
        report->shrinking = SHRINKING_FRUITLESS;
        return false;
    }
    const bool is_hang = report->failure.verdict == VERDICT_TLE;
    *shrinking =
        (struct shrinking){.plan = &judging->plan,
                           .pace = &judging->pace,
                           .report = report,
                           .screening = &judging->screening,
                           .variant = report->is_hidden_bug ? VARIANT_SANITIZED : VARIANT_PLAIN,
                           .can_run_warm = can_run_warm(judging),
                           .budget_end = judging->started + judging->plan.hunt_seconds,
                           .is_careful = report->failure.doubt == DOUBT_UNDEFINED,
                           .least_cutoff = is_hang ? LEAST_HANG_CUTOFF : LEAST_OTHER_CUTOFF};
    return start_from_report(shrinking, judging->now);
}

static enum draw draw_best(void *source, struct trial *trial) {
    const struct shrinking *shrinking = source;
    if (shrinking->screening->drawn != 0) {
        return DRAW_NONE_LEFT;
    }
    /* As a large case it runs cold. */
    trial_set_case(trial, &(struct test_case){.input = must_text(&shrinking->best.input),
                                              .scale = SCALE_LARGE});
    return DRAW_READY;
}

static bool adopt(struct shrinking *shrinking, struct trial *confirmed) {
    trial_swap(&shrinking->report->failure, confirmed);
    shrinking->report->found_at = shrinking->best_origin;
    return false;
}

static bool confirm(struct shrinking *shrinking) {
    if (same_text(must_text(&shrinking->best.input),
                  must_text(&shrinking->report->failure.input))) {
        return false;
    }
    if (shrinking->best.is_confirmed) {
        return adopt(shrinking, &shrinking->best);
    }
    shrinking->task = TASK_CONFIRM;
    screening_begin(shrinking->screening,
                    (struct search){shrinking, draw_best, NULL, .most_lanes = 1,
                                    .variant = shrinking->variant});
    return true;
}

static bool end_confirming(struct shrinking *shrinking, double now) {
    struct trial *result = &shrinking->screening->failure;
    const struct trial *first = &shrinking->report->failure;
    const bool has_result = shrinking->screening->has_failure;
    if (has_result && fail_alike(result, first)) {
        return adopt(shrinking, result);
    }
    /* It has only now shown itself, and the first failure rests on it too. */
    if (has_result && result->doubt == DOUBT_UNSTEADY) {
        shrinking->report->verdict = VERDICT_UNDECIDED;
        return adopt(shrinking, result);
    }
    if (!has_result || shrinking->is_careful ||
        (first->verdict == VERDICT_TLE && first->scale != SCALE_SMALL)) {
        shrinking->report->shrinking = SHRINKING_FRUITLESS;
        return false;
    }
    shrinking->is_careful = true;
    shrinking->least_cutoff = OVERDUE * fmax(shrinking->least_cutoff, result->run.seconds);
    return start_from_report(shrinking, now);
}

/* A reduction ends where no single step helps, which need not be the smallest failure there is.
 * Where runs are quick, a few other starting points, no larger than the first, are cheap. Where
 * nothing can be simplified, looking again is all there is to do. */
static bool is_worth_another_look(const struct shrinking *shrinking, double now) {
    const struct trial *best = &shrinking->best;
    if (shrinking->is_careful || now >= shrinking->budget_end ||
        verdict_is_overrun(best->verdict)) {
        return false;
    }
    if (!shrinking->plan->problem->simpler) {
        return shrinking->task != TASK_LOOK_AGAIN;
    }
    return shrinking->looks < MOST_LOOKS && best->input.length > SMALL_ENOUGH_BYTES &&
           shrinking->pace->quickest <= QUICK_RUN_SECONDS;
}

static bool advance(struct judging *judging) {
    struct shrinking *shrinking = judging->state;
    const double now = judging->now;
    struct screening *screening = shrinking->screening;
    enum shrinking_task task = shrinking->task;
    shrinking->report->shrink_runs += task != TASK_CONFIRM ? screening->cases : 0;
    if (task == TASK_CONFIRM) {
        return end_confirming(shrinking, now);
    }
    if (reduction_meets_slowness(&shrinking->reduction)) {
        return false;
    }
    shrinking->looks_end = shrinking->budget_end;
    if (task == TASK_LOOK_FIRST && screening->has_failure) {
        trial_swap(&shrinking->best, &screening->failure);
        shrinking->best_origin = shrinking->best.origin;
    }
    if (task == TASK_LOOK_FIRST) {
        return reduce(shrinking, TASK_REDUCE, &shrinking->best);
    }
    if (task == TASK_LOOK_AGAIN && screening->has_failure) {
        trial_swap(&shrinking->other, &screening->failure);
        shrinking->other_origin = shrinking->other.origin;
        return reduce(shrinking, TASK_REDUCE_OTHER, &shrinking->other);
    }
    if (task != TASK_LOOK_AGAIN && reduction_advance(&shrinking->reduction, screening)) {
        return begin_search(shrinking, task, reduction_walk(&shrinking->reduction));
    }
    if (!shrinking->plan->problem->simpler) {
        shrinking->report->shrinking = SHRINKING_IMPOSSIBLE;
    } else if (task == TASK_REDUCE) {
        shrinking->report->shrinking =
            screening->is_cut_short ? SHRINKING_CUT_SHORT : SHRINKING_FINISHED;
    }
    if (task == TASK_REDUCE_OTHER && !screening->is_cut_short &&
        shrinking->other.input.length < shrinking->best.input.length) {
        trial_swap(&shrinking->best, &shrinking->other);
        shrinking->best_origin = shrinking->other_origin;
    }
    return is_worth_another_look(shrinking, now) ? look(shrinking, TASK_LOOK_AGAIN)
                                                 : confirm(shrinking);
}

static void release(void *state) {
    struct shrinking *shrinking = state;
    reduction_release(&shrinking->reduction);
    fresh_cases_close(&shrinking->fresh);
    trial_release(&shrinking->best);
    trial_release(&shrinking->other);
}

const struct phase_steps SHRINKING_PHASE = {sizeof(struct shrinking), begin, advance, release};
