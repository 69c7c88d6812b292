#include "judge/attempts.h"

#include "memory/hash_table.h"
#include "memory/must.h"

#include <math.h>

enum { MOST_RERUNS = 2, FORGIVEN_MISSES = 4, PASSES_PER_MISS = 3, SPOT_CHECK_GAP = 16 };

static const double WARM_SECONDS = 0.5;
/* A warm run that needs more of the time or the memory than this says nothing of a cold one. */
static const double WARM_SHARE_OF_TIME = 0.25;
static const double WARM_SHARE_OF_MEMORY = 0.5;

/* A run goes on this far past its limit, to tell "barely over" from "over". */
static const double NOISE_SHARE = 0.1;
static const double NOISE_SECONDS = 0.1;
static const double IDLE_SECONDS = 1;
/* A shorter run is cheap to repeat, and one hiccup of the machine can explain it. */
static const double LONG_RUN_SECONDS = 2;

/* What the wall clock adds to any run on a quiet machine. */
static const double HANDOVER_SECONDS = 0.001;
/* A program that sleeps looks like a busy machine. */
static const double WORST_SLOWDOWN = 10;

double machine_slowdown(const struct conditions *conditions) {
    return conditions->cold_wall_seconds > conditions->cold_seconds
               ? fmin(conditions->cold_wall_seconds / conditions->cold_seconds, WORST_SLOWDOWN)
               : 1;
}

/* For how much of the limit a run shares the machine. Large cases often take long and are still
 * right. */
static double shared_part(const struct attempts *attempts, const struct trial *trial) {
    return trial->scale == SCALE_SMALL || attempts->reruns != 0 ? 0.3 : 0.8;
}

static bool may_run_warm(const struct conditions *conditions, const struct trial *trial) {
    return conditions->can_run_warm && conditions->has_started_cold &&
           trial->scale == SCALE_SMALL && !is_example(&trial->origin) &&
           conditions->warm_misses < FORGIVEN_MISSES + conditions->warm_passes / PASSES_PER_MISS;
}

uint32_t seed_for(const struct trial *trial) {
    return (uint32_t)hash_of(must_text(&trial->input));
}

/* The gaps between them double. */
static bool takes_spot_check(struct conditions *conditions) {
    const bool is_due = conditions->warm_passes >= conditions->next_spot_check + SPOT_CHECK_GAP;
    conditions->next_spot_check =
        is_due ? 2 * conditions->warm_passes : conditions->next_spot_check;
    return is_due;
}

void attempt_begin(struct attempts *attempts, struct conditions *conditions,
                   struct shortcuts shortcuts, const struct trial *trial, struct step *step) {
    const struct limits *limits = &attempts->limits;
    struct allowance *allowance = &step->allowance;
    attempts->is_warm = !attempts->must_run_cold && may_run_warm(conditions, trial) &&
                        !takes_spot_check(conditions);
    attempts->contention = 0;
    step->is_warm = attempts->is_warm;
    step->seed = attempts->is_warm ? conditions->warm_seed : seed_for(trial);

    double margin = attempts->has_leeway ? 0 : NOISE_SHARE + shared_part(attempts, trial) / 2;
    allowance->seconds = (1 + margin) * limits->seconds + NOISE_SECONDS;
    allowance->patience = limits->seconds + IDLE_SECONDS;
    allowance->memory = limits->megabytes * MEBIBYTE;
    double cutoff = shortcuts.cutoff != 0 ? shortcuts.cutoff : INFINITY;
    if (attempts->is_warm) {
        cutoff = fmin(cutoff, WARM_SECONDS);
        allowance->memory = (size_t)(WARM_SHARE_OF_MEMORY * (double)allowance->memory);
    }
    allowance->seconds = fmin(allowance->seconds, cutoff);
    allowance->patience = fmin(allowance->patience, cutoff);
}

double attempt_alone_from(const struct attempts *attempts, const struct conditions *conditions,
                          const struct trial *trial) {
    if (attempts->is_warm) {
        return INFINITY;
    }
    double seconds = shared_part(attempts, trial) * attempts->limits.seconds;
    return attempts->started + seconds * machine_slowdown(conditions);
}

static bool is_warm_result_enough(const struct conditions *conditions, struct shortcuts shortcuts,
                                  const struct trial *trial) {
    const struct run *run = &trial->run;
    if (trial->verdict == VERDICT_AC || trial->doubt == DOUBT_DIGITS ||
        trial->doubt == DOUBT_OTHER_ANSWER) {
        return run->seconds <= WARM_SHARE_OF_TIME * conditions->limits.seconds;
    }
    bool met_cutoff =
        trial->verdict == VERDICT_TLE && shortcuts.cutoff != 0 && shortcuts.cutoff <= WARM_SECONDS;
    return shortcuts.believes_warm_failures &&
           (run->ending == ENDED_BY_ITSELF || run->ending == STOPPED_FOR_OUTPUT || met_cutoff);
}

static bool is_surely_too_slow(const struct attempts *attempts, const struct run *run) {
    if (run->ending == STOPPED_IDLE || attempts->reruns == MOST_RERUNS) {
        return true;
    }
    double contended =
        attempts->contention > 0 ? fmin(attempts->contention / run->wall_seconds, 1) : 0;
    return run->ending == STOPPED_FOR_TIME &&
           run->seconds * (1 - contended / 2) > attempts->limits.seconds &&
           (run->seconds > LONG_RUN_SECONDS || attempts->reruns != 0);
}

bool attempt_end(struct attempts *attempts, struct conditions *conditions,
                 struct shortcuts shortcuts, struct trial *trial) {
    const struct run *run = &trial->run;
    bool has_passed = trial->verdict == VERDICT_AC;
    trial->is_confirmed = false;
    if (attempts->is_warm) {
        conditions->can_run_warm &= run->exit_status != WARM_DECLINED_STATUS;
        attempts->must_run_cold =
            !conditions->can_run_warm || !is_warm_result_enough(conditions, shortcuts, trial);
        conditions->warm_passes += has_passed && !attempts->must_run_cold;
        return !attempts->must_run_cold;
    }
    conditions->has_started_cold |= run_succeeded(run);
    conditions->warm_misses += has_passed && attempts->must_run_cold;
    conditions->cold_seconds += has_passed ? run->seconds : 0;
    conditions->cold_wall_seconds += has_passed ? run->wall_seconds - HANDOVER_SECONDS : 0;
    if (trial->verdict == VERDICT_TLE && shortcuts.cutoff != 0) {
        return true;
    }
    trial->is_confirmed = trial->verdict != VERDICT_TLE || is_surely_too_slow(attempts, run);
    attempts->reruns += !trial->is_confirmed;
    attempts->must_run_cold = true;
    return trial->is_confirmed;
}
