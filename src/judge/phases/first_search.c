/* The search for a first failure, through the suite or in a hunt's order. It keeps the report's
 * figures, and notes how long the cases that pass take. */
#include "base/bits.h"
#include "base/sizes.h"
#include "judge/hunt_order.h"
#include "judge/obstacles.h"
#include "judge/phase.h"
#include "judge/set_aside.h"
#include "memory/must.h"

#include <math.h>

/* With a tiny input, before a run is looked into. A browser's runs spend none of it on starting. */
static const double PATIENCE = 0.5;
static const double BROWSER_PATIENCE = 0.1;

struct first_search {
    size_t next_earlier;
    size_t next_case;
    struct hunt_order order;
    struct set_aside aside;
    uint64_t shapes_passed;
    struct trial first_compared;
    struct trial first_failed;    /* where the search goes on past a failure */
    struct answer_habits outputs; /* the program's, which a checker may accept with no answer */
    bool must_restart;            /* a case that was set aside can now be judged */
};

static enum draw draw_in_order(const struct judging *judging, struct trial *trial) {
    struct first_search *search = judging->state;
    const struct plan *plan = &judging->plan;
    if (search->next_earlier < plan->earlier_count) {
        const struct text input = plan->earlier[search->next_earlier++];
        trial_set_case(trial, &(struct test_case){
                                  .input = input,
                                  .scale = scale_of(plan->problem, &(struct origin){0}, input)});
        return DRAW_READY;
    }
    if (plan->hunt_seconds != 0) {
        return hunt_order_draw(&search->order, judging->now, trial);
    }
    if (search->next_case == plan->suite->count) {
        return DRAW_NONE_LEFT;
    }
    trial_set_case(trial, &plan->suite->cases[search->next_case++]);
    return DRAW_READY;
}

static enum draw draw(void *source, struct trial *trial) {
    struct judging *judging = source;
    struct first_search *search = judging->state;
    if (set_aside_ends_search(&search->aside)) {
        return DRAW_NONE_LEFT;
    }
    /* So that no one seed hides a reliance on a set's order. Each costs a new interpreter. */
    judging->screening.usual.warm_seed = (uint32_t)(sqrt((double)judging->screening.drawn) / 2);
    const enum draw drawn = draw_in_order(judging, trial);
    return drawn == DRAW_READY && set_aside_untried(&search->aside, trial) ? DRAW_AGAIN : drawn;
}

static void note_pass(struct judging *judging, const struct trial *trial) {
    struct first_search *search = judging->state;
    const struct plan *plan = &judging->plan;
    struct coverage *coverage = &judging->report->coverage;
    judging->report->passed++;
    coverage->suite_cases += trial->name != NULL;
    size_t size =
        trial->scale == SCALE_FULL ? (size_t)plan->problem->size->max : trial->origin.size;
    coverage->largest_size = larger(coverage->largest_size, size);
    coverage->unanswered += !trial->has_expected;
    /* A saved test that a shape also makes stands in for that. */
    const bool is_made = trial->shapes != 0 || !is_users_own(trial->name, &trial->origin);
    if ((trial->has_expected || !plan->programs[ACTOR_REFERENCE]) && is_made &&
        search->aside.compared++ == 0) {
        trial_copy(&search->first_compared, trial);
    }
    if (plan->programs[ACTOR_CHECKER]) {
        habits_note(&search->outputs, must_text(&trial->output));
    }
    search->shapes_passed |= trial->shapes;
    coverage->shapes = count_bits(search->shapes_passed);
    double *slowest = &judging->pace.slowest[length_class(trial->input.length)];
    *slowest = fmax(*slowest, trial->run.seconds);
    judging->pace.quickest = fmin(judging->pace.quickest, trial->run.wall_seconds);
    if (plan->is_approximate && is_close_call(trial, judging->screening.usual.limits.seconds)) {
        set_aside_close_call(&search->aside, trial);
    }
    if (plan->consultation.keep) {
        plan->consultation.keep(plan->consultation.context, trial);
    }
}

static bool is_failure(void *source, const struct trial *trial) {
    struct judging *judging = source;
    struct first_search *search = judging->state;
    struct report *report = judging->report;
    if (trial->is_confirmed && trial->culprit == ACTOR_PROGRAM) {
        report->peak_seconds = fmax(report->peak_seconds, trial->run.seconds);
        report->peak_memory = larger(report->peak_memory, trial->run.memory);
    }
    /* An answer file need not be an output that its checker accepts. */
    const bool has_passed = trial->verdict == VERDICT_AC ||
                            (trial->has_users_answer && judging->plan.consultation.vets_answers);
    if (!verdict_is_of_limit(trial->verdict) && hangs_on(&report->hang, trial)) {
        report->hang.cause = (struct cause){0};
    }
    if (report->results) {
        report->results[trial->number] = (struct case_result){true, trial->verdict, trial->run};
    }
    if (has_passed) {
        note_pass(judging, trial);
    } else if (report->results && trial->verdict != VERDICT_UNDECIDED) {
        if (search->first_failed.verdict == VERDICT_AC ||
            trial->number < search->first_failed.number) {
            trial_copy(&search->first_failed, trial);
        }
    } else if (trial->verdict != VERDICT_UNDECIDED || !set_aside_case(&search->aside, trial)) {
        return true;
    }
    /* A hunt gets back the time that hangs take, up to its whole budget. */
    if (trial->doubt == DOUBT_UNFINISHED) {
        search->order.started = fmin(search->order.started + trial->run.wall_seconds,
                                     judging->started + judging->plan.hunt_seconds);
    }
    search->must_restart |= habits_have_changed(&judging->screening.helpers.habits);
    return search->must_restart;
}

static void release(void *state) {
    struct first_search *search = state;
    hunt_order_close(&search->order);
    set_aside_release(&search->aside);
    trial_release(&search->first_compared);
    trial_release(&search->first_failed);
}

static bool begin(struct judging *judging) {
    struct first_search *search = judging->state;
    const struct plan *plan = &judging->plan;
    if (judging->report->verdict != VERDICT_AC) {
        return false;
    }
    *search =
        (struct first_search){.aside = {judging->report, .helpers = &judging->screening.helpers}};
    judging->pace = (struct pace){.quickest = INFINITY};
    if (plan->runs_every_case) {
        judging->report->results =
            must_take(&judging->report->arena, plan->suite->count, sizeof(struct case_result));
    }
    if (plan->hunt_seconds != 0) {
        hunt_order_open(&search->order, plan->suite, can_run_warm(judging), plan->hunt_seed,
                        judging->started, plan->hunt_seconds);
        if (program_has_variant(plan->programs[ACTOR_PROGRAM], VARIANT_COUNTED)) {
            judging->report->hang.patience = plan->is_approximate ? BROWSER_PATIENCE : PATIENCE;
        }
    }
    screening_begin(
        &judging->screening,
        (struct search){judging, draw, is_failure, .most_lanes = plan->consultation.keep ? 1 : 0,
                        .has_leeway = plan->is_approximate, .hang = &judging->report->hang,
                        .given_output = plan->consultation.output});
    return true;
}

static bool restart(struct judging *judging) {
    struct report *report = judging->report;
    release(judging->state);
    report_release(report);
    *report = (struct report){.phase = PHASE_SCREEN};
    return begin(judging);
}

/* Cases that pass prove nothing if they are all one, or if their answers are all empty. */
static struct trial *case_of_no_comparison(struct judging *judging) {
    struct first_search *search = judging->state;
    const struct helpers *helpers = &judging->screening.helpers;
    struct trial *first = &search->first_compared;
    if (is_generator_monotonous(helpers)) {
        trial_doubt(first, DOUBT_MONOTONOUS, ACTOR_GENERATOR, NULL);
    } else if (helpers->habits.answers != 0 && !helpers->habits.has_words &&
               judging->plan.programs[ACTOR_REFERENCE] && !search->outputs.has_words) {
        trial_doubt(first, DOUBT_SILENT, ACTOR_REFERENCE, NULL);
    }
    return first->verdict == VERDICT_UNDECIDED && gives_verdict(&judging->plan) ? first : NULL;
}

static bool advance(struct judging *judging) {
    struct first_search *search = judging->state;
    const struct plan *plan = &judging->plan;
    struct screening *screening = &judging->screening;
    struct report *report = judging->report;
    if (search->must_restart && !report->is_stopped) {
        return restart(judging);
    }
    report->fault = search->order.fresh.fault;
    report->is_exhaustive = plan->hunt_seconds != 0 && plan->problem->enumerates_all &&
                            report->coverage.suite_cases == plan->suite->count &&
                            report->coverage.unanswered == 0;
    report->broken = count_broken(&search->aside);
    memcpy(report->accepts_with_0, screening->helpers.accepts_with_0,
           sizeof report->accepts_with_0);
    struct trial *shown = NULL;
    if (search->first_failed.verdict != VERDICT_AC) {
        shown = &search->first_failed;
    } else if (screening->has_failure && !search->must_restart) {
        shown = &screening->failure;
        report->passed = shown->number - smaller(report_count_set_aside(report), shown->number);
    } else if (!report->is_stopped) {
        shown = case_against_passing(&search->aside);
        shown = shown ? shown : case_of_no_comparison(judging);
    }
    if (shown) {
        conclude_with(judging, shown);
    }
    return false;
}

const struct phase_steps FIRST_SEARCH_PHASE = {sizeof(struct first_search), begin, advance,
                                               release};
