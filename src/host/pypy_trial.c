#include "host/pypy_trial.h"

#include "host/building.h"
#include "host/process_runner.h"

#include <math.h>

/* The verdict is waiting, so PyPy does not get the whole of a long limit. */
static const double MOST_SECONDS = 3;

/* No interpreter helps a program that is stuck. A checker that is a program cannot be asked here.
 */
static bool is_worth_trying(const struct problem *problem, const struct report *report) {
    const struct trial *failure = &report->failure;
    return failure->verdict == VERDICT_TLE && failure->run.ending != STOPPED_IDLE &&
           report->growth.trend != TREND_ALWAYS && report->growth.trend != TREND_UNRELATED &&
           failure->has_expected && !problem->helpers[ACTOR_CHECKER].path;
}

static struct pypy_trial run_on(struct run_setup *setup, struct program *variant,
                                const struct problem *problem, const struct trial *failure) {
    double seconds = fmin(variant->limits.seconds, MOST_SECONDS);
    const struct step step = {.kind = STEP_RUN,
                              .input = must_text(&failure->input),
                              .allowance = {seconds, seconds, variant->limits.megabytes * MEBIBYTE,
                                            output_allowance(problem, failure)}};
    struct outcome outcome;
    if (run_step(setup, variant, &step, &variant->arena, &outcome).step) {
        return (struct pypy_trial){0};
    }
    struct trial trial = {0};
    trial_set_case(&trial, &(struct test_case){.input = step.input});
    trial_set_expected(&trial, must_text(&failure->expected));
    trial_decide(&trial, problem, variant->limits, &outcome);
    struct pypy_trial result = {true, trial.verdict, outcome.run.seconds};
    trial_release(&trial);
    return result;
}

void try_pypy(struct run_setup *setup, struct program *program, const struct problem *problem,
              const struct report *report) {
    if (!is_worth_trying(problem, report)) {
        return;
    }
    struct program variant;
    if (build_variant(setup, program, VARIANT_FASTER, &variant)) {
        program->pypy = run_on(setup, &variant, problem, &report->failure);
    }
    program_release(&variant);
}
