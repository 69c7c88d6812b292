/* The phases follow one another, and each makes its searches on the one screening. */
#include "judge/judging.h"

#include "judge/measuring.h"
#include "judge/probing.h"
#include "judge/shrinking.h"
#include "memory/must.h"

#include <stdlib.h>

enum { SLOW_REFERENCE_SECONDS = 30 };

struct judging {
    struct plan plan;
    struct report *report;
    double started;
    struct screening screening;
    struct first_search first_search;
    struct shrinking shrinking;
    struct probing probing;
    struct measuring measuring;
};

struct judging *judging_open(const struct plan *plan, double now, struct report *report) {
    struct judging *judging = must_malloc(sizeof *judging);
    /* A slow reference may take half of a hunt. */
    double slow_budget = plan->hunt_seconds != 0 ? plan->hunt_seconds * (double)plan->lanes / 2
                                                 : SLOW_REFERENCE_SECONDS;
    *report = (struct report){.phase = PHASE_SCREEN};
    *judging = (struct judging){
        .plan = *plan,
        .report = report,
        .started = now,
        .screening = {.problem = plan->problem,
                      .conditions = {.limits = plan->limits, .can_run_warm = plan->can_run_warm},
                      .assistants = {plan->problem, plan->can_run_reference_warm,
                                     .reach = {.limit = plan->problem->reference_seconds,
                                               .slow_budget = slow_budget}},
                      .lane_count = plan->lanes}};
    first_search_begin(&judging->first_search, &judging->plan, report, &judging->screening, now);
    return judging;
}

/* Whether the phase has anything to do, in which case its first search has begun. */
static bool begin_phase(struct judging *judging, double now) {
    struct report *report = judging->report;
    switch (report->phase) {
    case PHASE_SHRINK:
        return report_has_failure(report) &&
               (judging->plan.hunt_seconds != 0 || judging->plan.shrinks) &&
               shrinking_begin(&judging->shrinking, &judging->first_search, &judging->screening,
                               now);
    case PHASE_DIAGNOSE:
        return probing_begin(&judging->probing, report, &judging->screening, now);
    case PHASE_MEASURE:
        return measuring_begin(&judging->measuring, report, &judging->screening, now);
    default:
        return false;
    }
}

/* Takes the result of a search, and says whether the phase has begun another. */
static bool advance_phase(struct judging *judging, double now) {
    switch (judging->report->phase) {
    case PHASE_SCREEN:
        first_search_end(&judging->first_search, &judging->screening);
        return false;
    case PHASE_SHRINK:
        return shrinking_advance(&judging->shrinking, now);
    case PHASE_DIAGNOSE:
        return probing_advance(&judging->probing);
    case PHASE_MEASURE:
        measuring_end(&judging->measuring);
        return false;
    default:
        return false;
    }
}

struct step judging_next(struct judging *judging, double now) {
    struct report *report = judging->report;
    report->seconds = now - judging->started;
    while (report->phase != PHASE_DONE) {
        struct step step = screening_next(&judging->screening, now);
        if (step.kind != STEP_DONE) {
            return step;
        }
        for (bool goes_on = advance_phase(judging, now); !goes_on && report->phase != PHASE_DONE;) {
            report->phase++;
            goes_on = begin_phase(judging, now);
        }
    }
    return (struct step){.kind = STEP_DONE};
}

void judging_hear(struct judging *judging, const struct outcome *outcome, double now) {
    screening_hear(&judging->screening, outcome, now);
}

void judging_close(struct judging *judging) {
    probing_release(&judging->probing);
    shrinking_release(&judging->shrinking);
    first_search_release(&judging->first_search);
    screening_release(&judging->screening);
    free(judging);
}
