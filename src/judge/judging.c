#include "judge/judging.h"

#include "judge/phase.h"
#include "memory/must.h"

#include <stdlib.h>

static const struct phase_steps *const PHASES[PHASE_DONE] = {
    [PHASE_BUILD] = &PREPARATION_PHASE,         [PHASE_CHOOSE_LAYOUT] = &LAYOUT_CHOICE_PHASE,
    [PHASE_EXAMPLES] = &EXAMPLES_PHASE,         [PHASE_SCREEN] = &FIRST_SEARCH_PHASE,
    [PHASE_TEST_CHECKER] = &CHECKER_TEST_PHASE, [PHASE_SANITIZE] = &SANITIZING_PHASE,
    [PHASE_SHRINK] = &SHRINKING_PHASE,          [PHASE_DIAGNOSE] = &PROBING_PHASE,
    [PHASE_MEASURE] = &MEASURING_PHASE,         [PHASE_INVESTIGATE] = &INVESTIGATION_PHASE,
    [PHASE_SYMPTOMS] = &SYMPTOM_PHASE,          [PHASE_FIX] = &FIXING_PHASE};

static bool is_needed_after_stop(enum phase phase) {
    return phase == PHASE_SCREEN || phase == PHASE_INVESTIGATE;
}

static bool begin_phase(struct judging *judging) {
    const struct report *report = judging->report;
    const size_t size = PHASES[report->phase]->state_size;
    judging->state = size != 0 ? memset(must_malloc(size), 0, size) : NULL;
    return report->fault.status == PURI_OK &&
           (judging->plan.suite || report->phase == PHASE_BUILD) &&
           (!report->is_stopped || report->phase == PHASE_INVESTIGATE) &&
           PHASES[report->phase]->begin(judging);
}

static bool advance_phase(struct judging *judging) {
    const struct report *report = judging->report;
    return (!report->is_stopped || is_needed_after_stop(report->phase)) &&
           PHASES[report->phase]->advance(judging);
}

static void end_phase(struct judging *judging) {
    if (PHASES[judging->report->phase]->release) {
        PHASES[judging->report->phase]->release(judging->state);
    }
    free(judging->state);
}

/* The last word, for which the phases' own verdicts are not yet enough. */
static void conclude(const struct plan *plan, struct report *report) {
    struct trial *failure = &report->failure;
    if (report->is_hidden_bug) {
        report->verdict = plan->hunt_seconds != 0 ? VERDICT_RE : VERDICT_AC;
    } else if (report->verdict == VERDICT_MLE && plan->problem->counts_mle_as_re) {
        report->verdict = VERDICT_RE;
    }
    if (report->verdict == VERDICT_AC && plan->programs[ACTOR_PROGRAM] && !report->is_stopped &&
        report->coverage.unanswered == report->passed) {
        trial_release(failure);
        trial_doubt(failure, DOUBT_NO_ANSWERS, ACTOR_PROGRAM, NULL);
        report->verdict = VERDICT_UNDECIDED;
        report->is_hidden_bug = false;
    }
    const struct problem *problem = plan->problem;
    if (!plan->programs[ACTOR_VALIDATOR] && failure->input.length != 0 &&
        failure->verdict != VERDICT_AC && !is_users_own(failure->name, &failure->origin)) {
        report->broken_pattern =
            problem->broken_pattern
                ? problem->broken_pattern(problem->self, must_text(&failure->input))
                : NULL;
        report->rests_on_guess = problem->guesses || report->broken_pattern;
    }
}

struct judging *judging_open(const struct plan *plan, double now, struct report *report) {
    struct judging *judging = must_malloc(sizeof *judging);
    *report = (struct report){.phase = PHASE_BUILD};
    *judging = (struct judging){.plan = *plan,
                                .report = report,
                                .builds = {judging->plan.programs, .most_at_once = plan->lanes},
                                .now = now,
                                .started = now};
    screening_open(&judging->screening, &judging->plan, &judging->builds);
    begin_phase(judging);
    return judging;
}

struct step judging_next(struct judging *judging, double now) {
    struct report *report = judging->report;
    judging->now = now;
    report->seconds = report->phase < PHASE_FIX ? now - judging->started : report->seconds;
    while (report->phase != PHASE_DONE) {
        struct step step;
        if (builds_next(&judging->builds, &step) ||
            (step = screening_next(&judging->screening, now)).kind != STEP_DONE) {
            return step;
        }
        for (bool goes_on = advance_phase(judging); !goes_on;) {
            end_phase(judging);
            if (++report->phase == PHASE_FIX) {
                conclude(&judging->plan, report);
            }
            goes_on = report->phase == PHASE_DONE || begin_phase(judging);
        }
    }
    return (struct step){.kind = STEP_DONE};
}

void judging_hear(struct judging *judging, const struct outcome *outcome, double now) {
    judging->now = now;
    screening_hear(&judging->screening, outcome, now);
}

void judging_hear_build(struct judging *judging, const struct build_outcome *outcome) {
    builds_hear(&judging->builds, outcome);
}

void judging_stop(struct judging *judging) {
    judging->report->is_stopped = true;
    judging->screening.is_cut_short |= judging->report->phase != PHASE_INVESTIGATE;
}

void judging_close(struct judging *judging) {
    if (judging->report->phase != PHASE_DONE) {
        end_phase(judging);
    }
    trial_release(&judging->first_failure);
    screening_release(&judging->screening);
    free(judging);
}
