#include "judge/set_aside.h"

#include "judge/hunt_order.h"
#include "memory/must.h"

/* When to give up. A doubt about an answer takes several runs to raise. */
enum { FRUITLESS_CASES = 400, FRUITLESS_PER_PASS = 50, DOUBTED_ANSWERS = 50 };
enum { STOPS_BEFORE_SKIPPING = 3, MOST_CLOSE_CALLS = 3, OBSTACLES_PER_PASS = 10 };
/* A stray few. */
enum { ANSWERS_PER_BREAK = 50 };

/* Only a fresh process has a crash's messages to show. */
static bool is_more_telling(const struct trial *trial, const struct trial *shown) {
    if (shown->verdict == VERDICT_AC || shown->run.obstacle == OBSTACLE_TIME) {
        return true;
    }
    return trial->doubt == DOUBT_CRASHED && trial->is_confirmed != shown->is_confirmed
               ? trial->is_confirmed
               : trial->input.length < shown->input.length;
}

bool set_aside_case(struct set_aside *aside, const struct trial *trial) {
    struct report *report = aside->report;
    const struct problem *problem = aside->helpers->plan->problem;
    /* An accepted program that breaks on a draft's input has met a rule that the validator lacks.
     * Nor is a generator there the user's to mend, if it gives up on a seed. */
    const bool is_misfit =
        is_generator(trial->culprit)
            ? problem->drafts_inputs && trial->doubt == DOUBT_CRASHED
            : trial->culprit != ACTOR_PROGRAM && is_drafted(problem, &trial->origin);
    const enum doubt doubt = is_misfit ? DOUBT_ILLEGAL : trial->doubt;
    const bool is_users = is_users_own(trial->name, &trial->origin);
    const bool has_broken = doubt == DOUBT_CRASHED || doubt == DOUBT_UNFINISHED;
    if ((has_broken && trial->culprit != ACTOR_REFERENCE) ||
        (is_users && (has_broken || doubt == DOUBT_ILLEGAL))) {
        return false;
    }
    if (report->set_aside[doubt]++ == 0 && doubt == DOUBT_ILLEGAL) {
        write_text(&report->why_illegal, must_text(&trial->errors));
    }
    if (is_more_telling(trial, &aside->shown[doubt])) {
        trial_copy(&aside->shown[doubt], trial);
    }
    return true;
}

void set_aside_close_call(struct set_aside *aside, const struct trial *trial) {
    struct trial *shown = &aside->shown[DOUBT_OBSTACLE];
    if (aside->report->set_aside[DOUBT_OBSTACLE]++ == aside->close_calls++ &&
        trial->run.seconds > shown->run.seconds) {
        trial_copy(shown, trial);
        trial_doubt(shown, DOUBT_OBSTACLE, ACTOR_PROGRAM, NULL);
        shown->run.obstacle = OBSTACLE_TIME;
    }
}

bool set_aside_untried(struct set_aside *aside, const struct trial *trial) {
    const struct trial *shown = &aside->shown[DOUBT_OBSTACLE];
    size_t *count = &aside->report->set_aside[DOUBT_OBSTACLE];
    /* Filling the memory takes many seconds each time. */
    const size_t enough = shown->run.obstacle == OBSTACLE_MEMORY ? 1 : STOPS_BEFORE_SKIPPING;
    const bool is_skipped =
        *count - aside->close_calls >= enough && trial->input.length >= shown->input.length;
    *count += is_skipped;
    return is_skipped;
}

static bool are_nearly_all(const struct set_aside *aside, size_t count) {
    return count > FRUITLESS_PER_PASS * aside->compared;
}

bool set_aside_ends_search(const struct set_aside *aside) {
    const struct report *report = aside->report;
    const size_t *count = report->set_aside;
    const size_t fruitless =
        report_count_set_aside(report) - count[DOUBT_DIGITS] - count[DOUBT_OTHER_ANSWER];
    size_t doubted = 0;
    for (enum doubt doubt = DOUBT_UNSTEADY; doubt < DOUBT_DIGITS; doubt++) {
        doubted += count[doubt];
    }
    return (fruitless >= FRUITLESS_CASES && are_nearly_all(aside, fruitless)) ||
           (doubted >= DOUBTED_ANSWERS && report->seconds > USUAL_HUNT_SECONDS) ||
           aside->close_calls >= MOST_CLOSE_CALLS ||
           count[DOUBT_OBSTACLE] > FRUITLESS_CASES + OBSTACLES_PER_PASS * report->passed ||
           (aside->helpers->generated >= FRUITLESS_CASES &&
            is_generator_monotonous(aside->helpers));
}

size_t count_broken(const struct set_aside *aside) {
    const size_t *count = aside->report->set_aside;
    return count[DOUBT_CRASHED] +
           (reference_slows_down(&aside->helpers->reach) ? 0 : count[DOUBT_UNFINISHED]);
}

/* Where it has never been seen to get past a hang, that stands for all that it was spared. */
static bool has_broken_often(const struct set_aside *aside) {
    const struct reference_reach *reach = &aside->helpers->reach;
    const struct report *report = aside->report;
    const bool is_stuck = report->set_aside[DOUBT_UNFINISHED] != 0 && !reference_slows_down(reach);
    const size_t broken = count_broken(aside) + (is_stuck ? report->coverage.unanswered : 0);
    return broken * ANSWERS_PER_BREAK > report->passed - report->coverage.unanswered;
}

static bool is_against_passing(const struct set_aside *aside, enum doubt doubt) {
    const size_t *count = aside->report->set_aside;
    const size_t broken = count_broken(aside);
    const bool are_many = has_broken_often(aside);
    switch (doubt) {
    case DOUBT_ILLEGAL:
        return are_nearly_all(aside, count[doubt]) && count[doubt] >= broken;
    case DOUBT_CRASHED:
        return aside->compared == 0 || (are_many && 2 * count[doubt] >= broken);
    case DOUBT_UNFINISHED:
        return aside->compared == 0 || are_many;
    default:
        return true;
    }
}

struct trial *case_against_passing(struct set_aside *aside) {
    for (enum doubt doubt = DOUBT_NONE; doubt < DOUBT_COUNT; doubt++) {
        if (aside->report->set_aside[doubt] != 0 && is_against_passing(aside, doubt)) {
            return &aside->shown[doubt];
        }
    }
    return NULL;
}

void set_aside_release(struct set_aside *aside) {
    for (size_t doubt = 0; doubt < DOUBT_COUNT; doubt++) {
        trial_release(&aside->shown[doubt]);
    }
}
