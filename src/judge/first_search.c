#include "judge/first_search.h"

#include "base/bits.h"
#include "base/sizes.h"
#include "memory/must.h"

#include <math.h>

enum { DROPS_PER_LEGAL_INPUT = 50, DROPS_BEFORE_GIVING_UP = 400 };

static size_t length_class(size_t length) {
    size_t bits = 0;
    while (bits + 1 < LENGTH_CLASSES && length >> bits != 0) {
        bits++;
    }
    return bits;
}

double slowest_pass(const struct pace *pace, size_t length) {
    double slowest = 0;
    for (size_t i = 0; i <= length_class(length); i++) {
        slowest = fmax(slowest, pace->slowest[i]);
    }
    return slowest;
}

static bool are_nearly_all_dropped(const struct first_search *search) {
    return search->assistants->dropped > DROPS_PER_LEGAL_INPUT * search->made_and_passed;
}

static enum draw draw_in_order(struct first_search *search, double now, struct trial *trial) {
    const struct plan *plan = search->plan;
    if (search->next_earlier < plan->earlier_count) {
        const struct text input = plan->earlier[search->next_earlier++];
        trial_set_case(trial, &(struct test_case){
                                  .input = input,
                                  .scale = scale_of(plan->problem, &(struct origin){0}, input)});
        return DRAW_READY;
    }
    if (plan->hunt_seconds != 0) {
        return hunt_order_draw(&search->order, now, trial);
    }
    if (search->next_case == plan->suite->count) {
        return DRAW_NONE_LEFT;
    }
    trial_set_case(trial, &plan->suite->cases[search->next_case++]);
    return DRAW_READY;
}

static enum draw draw(void *source, double now, struct trial *trial) {
    struct first_search *search = source;
    if (search->assistants->breakdown.actor != ACTOR_PROGRAM ||
        (search->assistants->dropped >= DROPS_BEFORE_GIVING_UP && are_nearly_all_dropped(search)) ||
        obstacles_end_search(&search->obstacles, search->report)) {
        return DRAW_NONE_LEFT;
    }
    const enum draw drawn = draw_in_order(search, now, trial);
    if (drawn == DRAW_READY && obstacles_bar(&search->obstacles, search->report, trial)) {
        search->report->unjudged++;
        return DRAW_AGAIN;
    }
    return drawn;
}

static void note_pass(struct first_search *search, const struct trial *trial) {
    const struct problem *problem = search->plan->problem;
    struct coverage *coverage = &search->report->coverage;
    search->report->passed++;
    coverage->suite_cases += trial->name != NULL;
    size_t size = trial->scale == SCALE_FULL ? (size_t)problem->size->max : trial->origin.size;
    coverage->largest_size = larger(coverage->largest_size, size);
    coverage->unanswered += !trial->has_expected;
    search->made_and_passed += (trial->has_expected || !problem->helpers[ACTOR_REFERENCE].path) &&
                               !is_users_own(trial->name, &trial->origin);
    search->shapes_passed |= trial->shapes;
    coverage->shapes = count_bits(search->shapes_passed);
    double *slowest = &search->pace.slowest[length_class(trial->input.length)];
    *slowest = fmax(*slowest, trial->run.seconds);
    search->pace.quickest = fmin(search->pace.quickest, trial->run.wall_seconds);
}

static bool is_failure(void *source, const struct trial *trial) {
    struct first_search *search = source;
    struct report *report = search->report;
    if (trial->is_confirmed) {
        report->peak_seconds = fmax(report->peak_seconds, trial->run.seconds);
        report->peak_memory = larger(report->peak_memory, trial->run.memory);
    }
    if (trial->verdict == VERDICT_AC) {
        note_pass(search, trial);
    }
    obstacles_note(&search->obstacles, search->plan, trial, report);
    return trial->verdict != VERDICT_AC && trial->verdict != VERDICT_UNJUDGED;
}

void first_search_begin(struct first_search *search, const struct plan *plan, struct report *report,
                        struct screening *screening, double now) {
    *search = (struct first_search){.plan = plan,
                                    .report = report,
                                    .assistants = &screening->assistants,
                                    .pace.quickest = INFINITY};
    if (plan->hunt_seconds != 0) {
        hunt_order_open(&search->order, plan->suite, plan->can_run_warm, plan->hunt_seed, now,
                        plan->hunt_seconds);
    }
    screening_begin(screening, (struct search){search, draw, is_failure, .deadline = INFINITY,
                                               .has_leeway = plan->has_rough_clock});
}

/* What keeps the search from a verdict; NULL if nothing does. */
static struct mishap *voiding_mishap(const struct first_search *search,
                                     struct screening *screening) {
    struct assistants *assistants = &screening->assistants;
    struct mishap *breakdown = &assistants->breakdown;
    if (screening->has_failure || breakdown->actor != ACTOR_PROGRAM) {
        return !screening->has_failure || breakdown->number < screening->failure.number ? breakdown
                                                                                        : NULL;
    }
    if (are_nearly_all_dropped(search)) {
        search->report->were_nearly_all_dropped = true;
        return &assistants->first_drop;
    }
    bool is_any_answered = search->report->coverage.unanswered < search->report->passed;
    return is_any_answered ? NULL : &assistants->first_unmanaged;
}

static void report_assistants(const struct first_search *search, struct screening *screening) {
    struct report *report = search->report;
    const struct assistants *assistants = &screening->assistants;
    struct text refusal = must_text(&assistants->first_drop.errors);
    report->dropped = assistants->dropped;
    write_bytes(&report->first_refusal, refusal.bytes, refusal.length);
    struct mishap *mishap = voiding_mishap(search, screening);
    if (mishap) {
        report->mishap = *mishap;
        *mishap = (struct mishap){0};
    }
}

void first_search_end(struct first_search *search, struct screening *screening) {
    const struct plan *plan = search->plan;
    struct report *report = search->report;
    report->fault = search->order.fresh.fault;
    report->is_exhaustive = plan->hunt_seconds != 0 && plan->problem->enumerates_all &&
                            report->coverage.suite_cases == plan->suite->count &&
                            report->coverage.unanswered == 0;
    report_assistants(search, screening);
    if (screening->has_failure) {
        trial_swap(&report->failure, &screening->failure);
        report->passed = report->failure.number - smaller(report->dropped, report->failure.number);
        report->found_at = report->failure.origin;
    }
}

void first_search_release(struct first_search *search) {
    hunt_order_close(&search->order);
}
