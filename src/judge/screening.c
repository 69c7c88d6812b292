#include "judge/screening.h"

#include "base/sizes.h"
#include "judge/arguments.h"
#include "judge/obstacles.h"
#include "memory/must.h"

#include <math.h>

enum { SLOW_REFERENCE_SECONDS = 30, CONSULTING_SECONDS = 120 };

void screening_open(struct screening *screening, const struct plan *plan, struct builds *builds) {
    const struct program *reference = plan->programs[ACTOR_REFERENCE];
    /* A slow reference may take half of a hunt. */
    const double slow_budget = plan->hunt_seconds != 0
                                   ? plan->hunt_seconds * (double)plan->lanes / 2
                               : plan->programs[ACTOR_PROGRAM] ? SLOW_REFERENCE_SECONDS
                                                               : CONSULTING_SECONDS;
    *screening = (struct screening){
        plan, builds, {.plan = plan}, .vetter = {&screening->helpers, .builds = builds}};
    screening->helpers.reach = (struct reference_reach){reference ? reference->limits.seconds : 0,
                                                        .slow_budget = slow_budget};
}

void screening_begin(struct screening *screening, struct search search) {
    search.deadline = search.deadline != 0 ? search.deadline : INFINITY;
    if (search.draw || search.only) {
        builds_require(screening->builds, search.actor, search.variant);
    }
    screening->search = search;
    screening->conditions = NULL;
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
    for (size_t i = 0; i < screening->plan->lanes; i++) {
        count += is_busy(&screening->lanes[i]);
    }
    return count;
}

/* To be called before any lane changes its state. */
static void add_up_contention(struct screening *screening, double now) {
    double shared = count_busy(screening) > 1 ? now - screening->counted_until : 0;
    for (size_t i = 0; i < screening->plan->lanes; i++) {
        screening->lanes[i].attempts.contention += shared;
    }
    screening->counted_until = now;
}

static bool is_with_program(const struct lane *lane) {
    return lane->pipeline.actor == ACTOR_PROGRAM && lane->vetting.test == TEST_NONE;
}

static double alone_from(const struct screening *screening, const struct lane *lane) {
    if (lane->state != LANE_FREE && (lane->attempts.reruns != 0 || lane->attempts.is_counted)) {
        return -INFINITY;
    }
    return lane->state == LANE_RUNNING && is_with_program(lane) &&
                   screening->search.shortcuts.cutoff == 0
               ? attempt_alone_from(&lane->attempts, screening->conditions, &lane->trial)
               : INFINITY;
}

/* No case after this one may run now. Earlier cases go first, since a failure among them makes the
 * later ones moot. */
static size_t last_to_run(const struct screening *screening, double now) {
    size_t last = SIZE_MAX;
    for (size_t i = 0; i < screening->plan->lanes; i++) {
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
    size_t count = most != 0 ? smaller(most, screening->plan->lanes) : screening->plan->lanes;
    struct lane *first = NULL;
    for (struct lane *lane = screening->lanes; lane < screening->lanes + count; lane++) {
        if (lane->state == state && (!first || lane->trial.number < first->trial.number)) {
            first = lane;
        }
    }
    return first;
}

/* Nothing is drawn for a variant that cannot run. */
static void settle_conditions(struct screening *screening) {
    const struct search *search = &screening->search;
    const struct build *plain = screening->builds->of[ACTOR_PROGRAM];
    const struct program *program =
        built_program(screening->builds, search->actor, search->variant);
    screening->is_drained =
        !(search->draw || search->only) || (!program && screening->plan->programs[search->actor]);
    /* What has been learnt of an edited program holds from one search to the next. */
    const bool is_edited = search->variant >= VARIANT_SWITCHED;
    if (!is_edited || program != screening->special_program) {
        /* A switched program is only a guide, so it needs no fresh process. */
        const bool is_guide = search->variant == VARIANT_SWITCHED;
        screening->special = (struct conditions){
            search->limits.seconds != 0 || !program ? search->limits : program->limits,
            .can_run_warm =
                is_edited && screening->usual.can_run_warm && plain[search->variant].can_run_warm,
            .has_started_cold = is_guide, .next_spot_check = is_guide ? INT32_MAX : 0};
    }
    screening->special_program = program;
    const bool is_usual = program && program == plain->program && search->limits.seconds == 0;
    screening->conditions = is_usual ? &screening->usual : &screening->special;
    if (is_usual && screening->usual.limits.seconds == 0) {
        screening->usual =
            (struct conditions){program->limits, .can_run_warm = plain->can_run_warm};
    }
}

static enum draw draw_into(struct screening *screening, struct lane *lane) {
    const struct search *search = &screening->search;
    struct trial *trial = &lane->trial;
    if (search->only) {
        trial_copy(trial, search->only);
    }
    const enum draw draw = search->only ? DRAW_READY : search->draw(search->source, trial);
    screening->is_drained = search->only || draw == DRAW_NONE_LEFT;
    if (draw == DRAW_READY) {
        trial->number = screening->drawn++;
        lane->pipeline = search->skips_helpers
                             ? (struct pipeline){0}
                             : pipeline_begin(&screening->helpers, trial, search->ignores_answers);
        lane->vetting.test = TEST_NONE;
        lane->attempts =
            (struct attempts){screening->conditions->limits, .has_leeway = search->has_leeway};
        if (search->has_leeway) {
            lane->attempts.limits.seconds =
                seconds_with_leeway(screening->plan->problem, trial, lane->attempts.limits.seconds);
        }
        lane->state = LANE_READY;
    }
    return draw;
}

static void decide(struct screening *screening, struct lane *lane) {
    lane->state = LANE_FREE;
    screening->cases++;
    const struct search *search = &screening->search;
    if (!search->is_failure || search->is_failure(search->source, &lane->trial)) {
        screening->has_failure = true;
        trial_swap(&screening->failure, &lane->trial);
    }
}

static bool is_output_given(const struct screening *screening) {
    const struct search *search = &screening->search;
    return search->given_output.bytes || search->only_vets ||
           !screening->plan->programs[search->actor];
}

/* A shortcut spares the reference too, and then the verdict is not confirmed. */
static void vet_or_decide(struct screening *screening, struct lane *lane) {
    const struct search *search = &screening->search;
    const bool is_due =
        !search->skips_helpers && !search->given_output.bytes &&
        (search->only_vets ? lane->trial.has_expected && lane->trial.verdict == VERDICT_AC
                           : needs_vetting(screening->plan, &lane->trial));
    if (!is_due || search->shortcuts.believes_warm_failures) {
        lane->trial.is_confirmed &= !is_due;
        decide(screening, lane);
    } else if (lane->pipeline.is_warm) {
        pipeline_confirm_answer(&lane->pipeline, &lane->trial);
    } else {
        vetting_begin(&lane->vetting);
    }
}

static void hear_in_pipeline(struct screening *screening, struct lane *lane,
                             const struct outcome *outcome) {
    const struct search *search = &screening->search;
    struct trial *trial = &lane->trial;
    if (!search->skips_helpers &&
        !pipeline_hear(&screening->helpers, &lane->pipeline, trial, outcome)) {
        return;
    }
    if (trial->culprit != ACTOR_PROGRAM && trial->doubt != DOUBT_SILENT) {
        decide(screening, lane);
    } else if (is_output_given(screening) ||
               attempt_end(&lane->attempts, screening->conditions, search->shortcuts, trial)) {
        vet_or_decide(screening, lane);
    }
}

/* With neither a program nor an output, the answer stands in, which a checker must accept. */
static void take_given_output(struct screening *screening, struct lane *lane) {
    const struct text given = screening->search.given_output;
    struct trial *trial = &lane->trial;
    const struct outcome outcome = {.output = given.bytes ? given : must_text(&trial->expected),
                                    .errors = text_of("")};
    trial_decide(trial, screening->plan->problem, lane->attempts.limits, &outcome);
    trial->run = lane->pipeline.answering;
    hear_in_pipeline(screening, lane, &outcome);
}

/* False if it must wait for its build, or there is nothing to run. */
static bool fill_counted_step(struct screening *screening, struct lane *lane, struct step *step) {
    if (!builds_require(screening->builds, ACTOR_PROGRAM, VARIANT_COUNTED)) {
        return false;
    }
    struct hang *hang = screening->search.hang;
    hang->patience *= built_program(screening->builds, ACTOR_PROGRAM, VARIANT_COUNTED) != NULL;
    step->variant = VARIANT_COUNTED;
    step->seed = seed_for(&lane->trial);
    step->allowance =
        (struct allowance){COUNTING_SECONDS, COUNTING_SECONDS,
                           .memory = sanitized_limits(lane->attempts.limits).megabytes * MEBIBYTE};
    return lane->attempts.is_counted = hang->patience != 0 && !hang->cause.kind;
}

static struct step start(struct screening *screening, struct lane *lane, double now) {
    const struct search *search = &screening->search;
    const struct trial *trial = &lane->trial;
    const struct step go_round = {.kind = STEP_WAIT, .until = now};
    struct step step = {.kind = STEP_RUN,
                        .lane = (size_t)(lane - screening->lanes),
                        .input = must_text(&trial->input),
                        .allowance.output = output_allowance(screening->plan->problem, trial)};
    if (lane->vetting.test != TEST_NONE) {
        if (!vetting_step(&screening->vetter, &lane->vetting, trial, &step)) {
            return go_round;
        }
    } else if (lane->pipeline.actor != ACTOR_PROGRAM) {
        pipeline_step(&screening->helpers, &lane->pipeline, trial, &step);
    } else if (is_output_given(screening)) {
        take_given_output(screening, lane);
        return go_round;
    } else if (lane->attempts.is_counted) {
        if (!fill_counted_step(screening, lane, &step)) {
            return go_round;
        }
    } else {
        step.actor = search->actor;
        step.variant = search->variant;
        attempt_begin(&lane->attempts, screening->conditions, search->shortcuts, trial, &step);
        const double patience = hang_patience(search->hang, screening->plan->problem, trial);
        lane->attempts.is_glance =
            patience <= fmin(step.allowance.seconds, lane->attempts.limits.seconds);
        step.allowance.seconds = lane->attempts.is_glance ? patience : step.allowance.seconds;
        if (search->fit_step) {
            search->fit_step(search->source, trial, &step);
        }
    }
    /* A loop that prints could fill any allowance before it has named itself. */
    step.allowance.output = step.variant == VARIANT_COUNTED ? 0 : step.allowance.output;
    pass_arguments(screening->plan, trial, &lane->arguments, &step);
    lane->longest_counted =
        grant_handicap(screening->builds->handicaps[step.actor], &step.allowance);
    lane->attempts.started = now;
    lane->state = LANE_RUNNING;
    return step;
}

static struct step wait_or_end(struct screening *screening, double now) {
    /* Nothing comes after the search for a fix, so its deadline need not wait for a build. */
    const bool is_abandoned =
        screening->is_cut_short && screening->search.variant >= VARIANT_SWITCHED;
    if (count_busy(screening) == 0 && (screening->builds->awaited == 0 || is_abandoned)) {
        screening->cases =
            screening->has_failure ? screening->failure.number + 1 : screening->cases;
        return (struct step){.kind = STEP_DONE};
    }
    double until = screening->is_cut_short ? INFINITY : screening->search.deadline;
    for (size_t i = 0; i < screening->plan->lanes; i++) {
        double change = alone_from(screening, &screening->lanes[i]);
        until = change > now ? fmin(until, change) : until;
    }
    return (struct step){.kind = STEP_WAIT, .until = until};
}

struct step screening_next(struct screening *screening, double now) {
    add_up_contention(screening, now);
    screening->is_cut_short |= now >= screening->search.deadline;
    size_t last = last_to_run(screening, now);
    struct lane *lane = lane_to_stop(screening, last);
    if (lane) {
        lane->state = LANE_STOPPING;
        return (struct step){.kind = STEP_CANCEL, .lane = (size_t)(lane - screening->lanes)};
    }
    if (screening->builds->awaited != 0) {
        return wait_or_end(screening, now);
    }
    if (!screening->conditions) {
        settle_conditions(screening);
    }
    lane = first_in_state(screening, LANE_READY);
    if (lane && lane->trial.number <= last &&
        (lane->attempts.reruns == 0 || count_busy(screening) == 0)) {
        return start(screening, lane, now);
    }
    lane = first_in_state(screening, LANE_FREE);
    bool may_draw = lane && last == SIZE_MAX && !screening->is_drained && !screening->has_failure &&
                    !screening->is_cut_short;
    if (may_draw && draw_into(screening, lane) == DRAW_READY) {
        return start(screening, lane, now);
    }
    /* A source that skips much must not keep outcomes waiting, nor run past the deadline. */
    return may_draw && !screening->is_drained ? (struct step){.kind = STEP_WAIT, .until = now}
                                              : wait_or_end(screening, now);
}

/* Whether the run has only served to look into a hang. One that has a loop is next run alone. */
static bool hear_of_hang(struct screening *screening, struct lane *lane,
                         const struct outcome *outcome) {
    struct attempts *attempts = &lane->attempts;
    struct hang *hang = screening->search.hang;
    if (attempts->is_counted) {
        hang_hear(hang, outcome->errors, screening->plan->programs[ACTOR_PROGRAM], &lane->trial);
        attempts->is_counted = false;
        attempts->reruns += hang->cause.kind != NULL;
        return true;
    }
    attempts->is_counted = attempts->is_glance && (outcome->run.ending == STOPPED_FOR_TIME ||
                                                   outcome->run.ending == STOPPED_FOR_MEMORY);
    attempts->must_run_cold |= attempts->is_counted && attempts->is_warm;
    return attempts->is_counted;
}

void screening_hear(struct screening *screening, const struct outcome *outcome, double now) {
    add_up_contention(screening, now);
    struct lane *lane = &screening->lanes[outcome->lane];
    lane->state = LANE_READY;
    if (is_moot(screening, lane) || outcome->run.ending == STOPPED_ON_REQUEST) {
        return;
    }
    struct outcome heard = *outcome;
    outcome = &heard;
    if (heard.run.ending != STOPPED_FOR_TIME) {
        heard.run.seconds = fmin(heard.run.seconds, lane->longest_counted);
    }
    if (screening->plan->problem->has_testlib_checker &&
        (lane->pipeline.actor == ACTOR_CHECKER || lane->vetting.test == TEST_CHECK)) {
        translate_testlib_ruling(screening->plan->programs[ACTOR_CHECKER], &heard);
    }
    if (lane->vetting.test != TEST_NONE) {
        if (vetting_hear(&screening->vetter, &lane->vetting, &lane->trial, outcome)) {
            decide(screening, lane);
        }
        return;
    }
    if (lane->pipeline.actor == ACTOR_PROGRAM && hear_of_hang(screening, lane, outcome)) {
        return;
    }
    if (lane->pipeline.actor == ACTOR_PROGRAM) {
        /* A rough clock gives more time to what it runs badly, so one that ends is not too slow. */
        if (screening->plan->is_approximate && outcome->run.ending != STOPPED_FOR_TIME) {
            heard.run.seconds = fmin(heard.run.seconds, lane->attempts.limits.seconds);
        }
        trial_decide(&lane->trial, screening->plan->problem, lane->attempts.limits, outcome);
    }
    /* A checker that breaks on a warm output may yet rule on a fresh process's. */
    if (lane->pipeline.actor == ACTOR_CHECKER && lane->attempts.is_warm &&
        !checker_has_ruled(&outcome->run)) {
        lane->attempts.must_run_cold = true;
        lane->pipeline.actor = ACTOR_PROGRAM;
        return;
    }
    hear_in_pipeline(screening, lane, outcome);
}

void screening_release(struct screening *screening) {
    for (size_t i = 0; i < screening->plan->lanes; i++) {
        trial_release(&screening->lanes[i].trial);
        vetting_release(&screening->lanes[i].vetting);
        writer_release(&screening->lanes[i].arguments);
    }
    trial_release(&screening->failure);
}
