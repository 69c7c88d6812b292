#include "judge/screening.h"

#include "base/sizes.h"
#include "judge/obstacles.h"
#include "memory/must.h"

#include <math.h>

void screening_begin(struct screening *screening, struct search search) {
    screening->search = search;
    screening->drawn = 0;
    screening->is_drained = false;
    screening->cases = 0;
    screening->has_failure = false;
    screening->is_cut_short = false;
}

static bool is_busy(const struct lane *lane) {
    return lane->state == LANE_RUNNING || lane->state == LANE_STOPPING;
}

static size_t count_busy(const struct screening *screening) {
    size_t count = 0;
    for (size_t i = 0; i < screening->lane_count; i++) {
        count += is_busy(&screening->lanes[i]);
    }
    return count;
}

/* To be called before any lane changes its state. */
static void add_up_company(struct screening *screening, double now) {
    double shared = count_busy(screening) > 1 ? now - screening->counted_until : 0;
    for (size_t i = 0; i < screening->lane_count; i++) {
        screening->lanes[i].attempts.company += shared;
    }
    screening->counted_until = now;
}

static double alone_from(const struct screening *screening, const struct lane *lane) {
    if (lane->state != LANE_FREE && lane->attempts.reruns != 0) {
        return -INFINITY;
    }
    return lane->state == LANE_RUNNING && lane->passage.actor == ACTOR_PROGRAM &&
                   screening->search.shortcuts.cutoff == 0
               ? attempt_alone_from(&lane->attempts, &screening->conditions, &lane->trial)
               : INFINITY;
}

/* No case after this one may run now. Earlier cases go first, since a failure among them makes the
 * later ones moot. */
static size_t last_to_run(const struct screening *screening, double now) {
    size_t last = SIZE_MAX;
    for (size_t i = 0; i < screening->lane_count; i++) {
        const struct lane *lane = &screening->lanes[i];
        last = alone_from(screening, lane) <= now ? smaller(last, lane->trial.number) : last;
    }
    return last;
}

static bool is_moot(const struct screening *screening, const struct lane *lane) {
    return screening->is_cut_short ||
           (screening->has_failure && lane->trial.number > screening->failure.number);
}

/* Also frees the lanes whose cases are moot and not running. */
static struct lane *lane_to_stop(struct screening *screening, size_t last) {
    for (struct lane *lane = screening->lanes; lane < screening->lanes + MOST_LANES; lane++) {
        if (lane->state == LANE_READY && is_moot(screening, lane)) {
            lane->state = LANE_FREE;
        }
        if (lane->state == LANE_RUNNING &&
            (is_moot(screening, lane) || lane->trial.number > last)) {
            return lane;
        }
    }
    return NULL;
}

static struct lane *first_in_state(struct screening *screening, enum lane_state state) {
    size_t most = screening->search.most_lanes;
    size_t count = most != 0 ? smaller(most, screening->lane_count) : screening->lane_count;
    struct lane *first = NULL;
    for (struct lane *lane = screening->lanes; lane < screening->lanes + count; lane++) {
        if (lane->state == state && (!first || lane->trial.number < first->trial.number)) {
            first = lane;
        }
    }
    return first;
}

static enum draw draw_into(struct screening *screening, struct lane *lane, double now) {
    struct trial *trial = &lane->trial;
    enum draw draw = screening->search.draw(screening->search.source, now, trial);
    screening->is_drained = draw == DRAW_NONE_LEFT;
    if (draw == DRAW_READY) {
        trial->number = screening->drawn++;
        lane->passage = passage_begin(&screening->assistants, trial);
        lane->attempts = (struct attempts){screening->conditions.limits,
                                           .has_leeway = screening->search.has_leeway};
        if (lane->attempts.has_leeway) {
            lane->attempts.limits.seconds =
                seconds_with_leeway(screening->problem, trial, lane->attempts.limits.seconds);
        }
        lane->state = LANE_READY;
    }
    return draw;
}

static struct step start(struct screening *screening, struct lane *lane, double now) {
    const struct trial *trial = &lane->trial;
    struct step step = {.kind = STEP_RUN,
                        .lane = (size_t)(lane - screening->lanes),
                        .input = must_text(&trial->input),
                        .allowance.output = output_allowance(screening->problem, trial)};
    if (lane->passage.actor == ACTOR_PROGRAM) {
        attempt_begin(&lane->attempts, &screening->conditions, screening->search.shortcuts, trial,
                      &step);
    } else {
        passage_step(&screening->assistants, &lane->passage, trial, &step);
    }
    lane->attempts.started = now;
    lane->state = LANE_RUNNING;
    return step;
}

static struct step wait_or_end(struct screening *screening, double now) {
    if (count_busy(screening) == 0) {
        screening->cases =
            screening->has_failure ? screening->failure.number + 1 : screening->cases;
        return (struct step){.kind = STEP_DONE};
    }
    double until = screening->is_cut_short ? INFINITY : screening->search.deadline;
    for (size_t i = 0; i < screening->lane_count; i++) {
        double change = alone_from(screening, &screening->lanes[i]);
        until = change > now ? fmin(until, change) : until;
    }
    return (struct step){.kind = STEP_WAIT, .until = until};
}

struct step screening_next(struct screening *screening, double now) {
    add_up_company(screening, now);
    screening->is_cut_short |= now >= screening->search.deadline;
    size_t last = last_to_run(screening, now);
    struct lane *lane = lane_to_stop(screening, last);
    if (lane) {
        lane->state = LANE_STOPPING;
        return (struct step){.kind = STEP_CANCEL, .lane = (size_t)(lane - screening->lanes)};
    }
    lane = first_in_state(screening, LANE_READY);
    if (lane && lane->trial.number <= last &&
        (lane->attempts.reruns == 0 || count_busy(screening) == 0)) {
        return start(screening, lane, now);
    }
    lane = first_in_state(screening, LANE_FREE);
    bool may_draw = lane && last == SIZE_MAX && !screening->is_drained && !screening->has_failure &&
                    !screening->is_cut_short;
    if (may_draw && draw_into(screening, lane, now) == DRAW_READY) {
        return start(screening, lane, now);
    }
    /* A source that skips much must not keep outcomes waiting, nor run past the deadline. */
    return may_draw && !screening->is_drained ? (struct step){.kind = STEP_WAIT, .until = now}
                                              : wait_or_end(screening, now);
}

/* An answer that the reference gave warm is confirmed like a warm failure, or the verdict is not.
 */
static bool does_verdict_stand(struct screening *screening, struct lane *lane) {
    struct shortcuts shortcuts = screening->search.shortcuts;
    if (!attempt_end(&lane->attempts, &screening->conditions, shortcuts, &lane->trial)) {
        return false;
    }
    bool is_doubted = passage_doubts_answer(&lane->passage, &lane->trial);
    lane->trial.is_confirmed &= !is_doubted;
    return !is_doubted || shortcuts.believes_warm_failures;
}

void screening_hear(struct screening *screening, const struct outcome *outcome, double now) {
    add_up_company(screening, now);
    struct lane *lane = &screening->lanes[outcome->lane];
    struct trial *trial = &lane->trial;
    lane->state = LANE_READY;
    if (is_moot(screening, lane) || outcome->run.ending == STOPPED_ON_REQUEST) {
        return;
    }
    if (lane->passage.actor == ACTOR_PROGRAM) {
        trial_decide(trial, screening->problem, lane->attempts.limits, outcome);
    }
    /* A checker that breaks on a warm output may yet rule on a fresh process's. */
    if (lane->passage.actor == ACTOR_CHECKER && lane->attempts.is_warm &&
        !checker_has_ruled(&outcome->run)) {
        lane->attempts.must_run_cold = true;
        lane->passage.actor = ACTOR_PROGRAM;
        return;
    }
    enum passage_end end = passage_hear(&screening->assistants, &lane->passage, trial, outcome);
    if (end == PASSAGE_DROPPED || end == PASSAGE_BROKEN) {
        lane->state = LANE_FREE;
    }
    if (end != PASSAGE_DECIDED || !does_verdict_stand(screening, lane)) {
        return;
    }
    lane->state = LANE_FREE;
    screening->cases++;
    if (screening->search.is_failure(screening->search.source, trial)) {
        screening->has_failure = true;
        trial_swap(&screening->failure, trial);
    }
}

void screening_release(struct screening *screening) {
    for (size_t i = 0; i < screening->lane_count; i++) {
        trial_release(&screening->lanes[i].trial);
    }
    trial_release(&screening->failure);
    assistants_release(&screening->assistants);
}
