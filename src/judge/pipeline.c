#include "judge/pipeline.h"

#include "judge/attempts.h"
#include "memory/hash_table.h"
#include "memory/must.h"
#include "text/text_lines.h"

enum { WARM_FAILURES_PER_LOOK = 16, RUNS_PER_CHANGE = 10, DRAFTS_VALIDATOR_SECONDS = 2 };
enum { TESTLIB_OK, TESTLIB_WRONG, TESTLIB_MALFORMED, TESTLIB_FAILED };

static bool has_part(struct helpers *helpers, struct pipeline *pipeline,
                     const struct trial *trial) {
    if (!helpers->plan->programs[pipeline->actor] || trial->has_expected) {
        return false;
    }
    if (pipeline->actor == ACTOR_REFERENCE) {
        pipeline->seconds =
            pipeline->spares_reference ? 0 : reach_first_seconds(&helpers->reach, trial);
        pipeline->has_spared_reference = pipeline->seconds < reach_seconds(&helpers->reach, trial);
        return pipeline->seconds != 0;
    }
    return !is_generator(pipeline->actor) ||
           pipeline->actor == generator_of(helpers->plan->problem, trial->origin.shape);
}

static bool move_on(struct helpers *helpers, struct pipeline *pipeline, const struct trial *trial) {
    do {
        pipeline->actor++;
    } while (pipeline->actor != ACTOR_CHECKER && !has_part(helpers, pipeline, trial));
    pipeline->actor = pipeline->actor == ACTOR_CHECKER ? ACTOR_PROGRAM : pipeline->actor;
    return false;
}

struct pipeline pipeline_begin(struct helpers *helpers, struct trial *trial,
                               bool spares_reference) {
    const struct problem *problem = helpers->plan->problem;
    if (problem->solve) {
        problem->solve(problem->self, must_text(&trial->input), &trial->expected);
        trial->has_expected = true;
    }
    struct pipeline pipeline = {.spares_reference = spares_reference};
    move_on(helpers, &pipeline, trial);
    return pipeline;
}

void checker_step(const struct trial *trial, struct text output, struct step *step) {
    step->actor = ACTOR_CHECKER;
    step->allowance = HELPERS_ALLOWANCE;
    step->case_input = must_text(&trial->input);
    step->case_answer = must_text(&trial->expected);
    step->input = output;
    step->arguments = trial->comparison ? trial->comparison->checker_arguments : NULL;
}

void pipeline_step(const struct helpers *helpers, struct pipeline *pipeline,
                   const struct trial *trial, struct step *step) {
    step->actor = pipeline->actor;
    step->allowance = HELPERS_ALLOWANCE;
    if (is_generator(pipeline->actor)) {
        take_line(&step->input);
    } else if (is_validator(pipeline->actor) &&
               is_drafted(helpers->plan->problem, &trial->origin)) {
        step->allowance.seconds = DRAFTS_VALIDATOR_SECONDS;
    } else if (pipeline->actor == ACTOR_CHECKER) {
        checker_step(trial, must_text(&trial->output), step);
    } else if (pipeline->actor == ACTOR_REFERENCE) {
        step->allowance.seconds = pipeline->seconds;
        step->allowance.patience = step->allowance.seconds + 1;
        pipeline->is_warm = helpers->can_run_reference_warm && !pipeline->must_run_cold &&
                            trial->scale == SCALE_SMALL && helpers->reach.start_seconds != 0;
        step->is_warm = pipeline->is_warm;
        step->seed = pipeline->is_warm ? 0 : seed_for(trial);
    }
}

static bool blame(const struct pipeline *pipeline, enum doubt doubt, struct trial *trial,
                  const struct outcome *outcome) {
    trial_doubt(trial, run_got_through(&outcome->run) ? doubt : DOUBT_UNFINISHED, pipeline->actor,
                outcome);
    trial->is_confirmed = pipeline->actor != ACTOR_REFERENCE || !pipeline->is_warm;
    return true;
}

static bool hear_generator(struct helpers *helpers, struct pipeline *pipeline, struct trial *trial,
                           const struct outcome *outcome) {
    const struct problem *problem = helpers->plan->problem;
    trial->input.length = 0;
    if (!run_succeeded(&outcome->run)) {
        return blame(pipeline, DOUBT_CRASHED, trial, outcome);
    }
    const long long hash = hash_of(outcome->output);
    helpers->changes += helpers->generated++ != 0 && hash != helpers->last_generated;
    helpers->last_generated = hash;
    puri_error error;
    if (problem->respell(problem->self, outcome->output, &trial->input, &error) != PURI_OK) {
        blame(pipeline, DOUBT_ILLEGAL, trial, outcome);
        trial->objection = error;
        replace_text(&trial->input, outcome->output);
        return true;
    }
    trial->scale = scale_of(problem, &trial->origin, must_text(&trial->input));
    return move_on(helpers, pipeline, trial);
}

bool is_generator_monotonous(const struct helpers *helpers) {
    return (helpers->changes + 1) * RUNS_PER_CHANGE < helpers->generated;
}

/* testlib's validators accept with 0. */
static bool hear_validator(struct helpers *helpers, struct pipeline *pipeline, struct trial *trial,
                           const struct outcome *outcome) {
    const struct run *run = &outcome->run;
    helpers->accepts_with_0[pipeline->actor] |= run_succeeded(run);
    if (run_succeeded(run) || run->exit_status == STATUS_ACCEPTS) {
        return move_on(helpers, pipeline, trial);
    }
    blame(pipeline, DOUBT_ILLEGAL, trial, outcome);
    /* It need not cope with all that a draft may make. */
    trial->doubt =
        is_drafted(helpers->plan->problem, &trial->origin) ? DOUBT_ILLEGAL : trial->doubt;
    return true;
}

/* A warm failure has no message to tell an illegal input from a crash. So it is taken to be like
 * those of fresh processes only while they are all alike, and some are still run again to see. */
static bool is_warm_failure_known(struct helpers *helpers, const struct trial *trial) {
    return helpers->can_run_reference_warm && helpers->warm_answers != 0 &&
           (helpers->cold_illegal == 0) != (helpers->cold_crashes == 0) &&
           reach_has_managed(&helpers->reach, trial) && trial->origin.shape &&
           ++helpers->warm_failures % WARM_FAILURES_PER_LOOK != 0;
}

static bool hear_failed_reference(struct helpers *helpers, const struct pipeline *pipeline,
                                  struct trial *trial, const struct outcome *outcome) {
    if (!pipeline->is_warm) {
        SCOPED(arena) arena = {0};
        const struct evidence evidence =
            evidence_of(helpers->plan->programs[ACTOR_REFERENCE], *outcome);
        const bool is_illegal = has_stopped_on_purpose(&evidence, &arena);
        *(is_illegal ? &helpers->cold_illegal : &helpers->cold_crashes) += 1;
        return blame(pipeline, is_illegal ? DOUBT_ILLEGAL : DOUBT_CRASHED, trial, outcome);
    }
    return blame(pipeline, helpers->cold_illegal != 0 ? DOUBT_ILLEGAL : DOUBT_CRASHED, trial,
                 outcome);
}

static bool hear_reference(struct helpers *helpers, struct pipeline *pipeline, struct trial *trial,
                           const struct outcome *outcome) {
    const struct run *run = &outcome->run;
    const bool has_answer = run_succeeded(run);
    const bool is_managed = has_answer || (run_got_through(run) && !was_refused_stack(outcome));
    helpers->can_run_reference_warm &=
        !pipeline->is_warm || run->exit_status != WARM_DECLINED_STATUS;
    if (pipeline->is_warm && is_managed && !has_answer && !is_warm_failure_known(helpers, trial)) {
        pipeline->must_run_cold = true;
        return false;
    }
    helpers->warm_answers += pipeline->is_warm && has_answer;
    const bool is_warm_miss =
        pipeline->must_run_cold && has_answer && pipeline->warm_answer != hash_of(outcome->output);
    helpers->can_run_reference_warm &= !is_warm_miss;
    reach_note(&helpers->reach, trial, run, is_managed);
    if (is_managed && !has_answer) {
        return hear_failed_reference(helpers, pipeline, trial, outcome);
    }
    const struct problem *problem = helpers->plan->problem;
    if (has_answer && problem->allows_answer && !is_users_own(trial->name, &trial->origin) &&
        !problem->allows_answer(problem->self, must_text(&trial->input), outcome->output)) {
        return blame(pipeline, DOUBT_ILLEGAL, trial, outcome);
    }
    /* Nothing is asked of a program that an accepted one cannot do. */
    const bool is_too_much =
        problem->has_accepted_reference &&
        (!is_managed || (is_drafted(problem, &trial->origin) && trial->scale != SCALE_SMALL &&
                         has_overrun_memory(run, problem->limits)));
    if (is_too_much) {
        return blame(pipeline, DOUBT_UNFINISHED, trial, outcome);
    }
    if (!is_managed && !may_be_merely_slow(&helpers->reach, trial)) {
        return blame(pipeline, DOUBT_UNFINISHED, trial, outcome);
    }
    trial_set_expected(trial, has_answer ? outcome->output : (struct text){0});
    if (has_answer) {
        habits_note(&helpers->habits, outcome->output);
    }
    pipeline->has_spared_reference &= !has_answer && !pipeline->has_run;
    pipeline->answering = *run;
    pipeline->actor = ACTOR_PROGRAM;
    return pipeline->has_run && !is_warm_miss;
}

void pipeline_confirm_answer(struct pipeline *pipeline, const struct trial *trial) {
    pipeline->actor = ACTOR_REFERENCE;
    pipeline->seconds = HELPERS_ALLOWANCE.seconds;
    pipeline->must_run_cold = true;
    pipeline->warm_answer = hash_of(must_text(&trial->expected));
}

/* An uncaught exception ends most runtimes with the status of a wrong answer. */
void translate_testlib_ruling(const struct program *checker, struct outcome *outcome) {
    struct run *run = &outcome->run;
    SCOPED(arena) arena = {0};
    const struct evidence evidence = evidence_of(checker, *outcome);
    const bool has_traces = checker->toolchain && !checker->toolchain->is_native;
    const bool rejects =
        (run->exit_status == TESTLIB_WRONG || run->exit_status == TESTLIB_MALFORMED) &&
        run_got_through(run) && (!has_traces || cause_in_trace(&evidence, &arena).line == 0);
    run->exit_status = run_succeeded(run)       ? STATUS_ACCEPTS
                       : rejects                ? STATUS_REJECTS
                       : checker_has_ruled(run) ? TESTLIB_FAILED
                                                : run->exit_status;
    outcome->output = outcome->errors.length != 0 ? outcome->errors : outcome->output;
}

static bool hear_checker(struct pipeline *pipeline, struct trial *trial,
                         const struct outcome *outcome) {
    if (!checker_has_ruled(&outcome->run)) {
        return blame(pipeline, DOUBT_CRASHED, trial, outcome);
    }
    trial->verdict = outcome->run.exit_status == STATUS_ACCEPTS ? VERDICT_AC : VERDICT_WA;
    object_as_checker(outcome->output, &trial->objection);
    pipeline->actor = ACTOR_PROGRAM;
    return true;
}

static bool opens_otherwise(const struct problem *problem, const struct trial *trial) {
    struct text expected = must_text(&trial->expected);
    struct text output = must_text(&trial->output);
    return compare_by(&problem->comparison, take_word(&expected), take_word(&output),
                      &(puri_error){0}) != PURI_OK;
}

static bool hear_program(struct helpers *helpers, struct pipeline *pipeline, struct trial *trial) {
    const struct plan *plan = helpers->plan;
    pipeline->has_run = true;
    /* Before a failure counts, the reference gets its chance to declare the input illegal. */
    if (pipeline->has_spared_reference && trial->verdict != VERDICT_AC) {
        pipeline->actor = ACTOR_REFERENCE;
        pipeline->seconds = reach_seconds(&helpers->reach, trial);
        return false;
    }
    if (!verdict_is_of_answer(trial->verdict) || !trial->has_expected) {
        return true;
    }
    if (plan->programs[ACTOR_CHECKER]) {
        pipeline->actor = ACTOR_CHECKER;
        return false;
    }
    if (plan->problem->allows_other_answers && verdict_objects_to_output(trial->verdict) &&
        !(plan->problem->fixes_first_word && opens_otherwise(plan->problem, trial))) {
        trial_doubt(trial, DOUBT_OTHER_ANSWER, ACTOR_PROGRAM, NULL);
    } else if (!plan->problem->solve && !plan->problem->states_comparison) {
        habits_doubt(&helpers->habits, &plan->problem->comparison, trial);
    }
    return true;
}

bool pipeline_hear(struct helpers *helpers, struct pipeline *pipeline, struct trial *trial,
                   const struct outcome *outcome) {
    switch (pipeline->actor) {
    case ACTOR_PROGRAM:
        return hear_program(helpers, pipeline, trial);
    case ACTOR_REFERENCE:
        return hear_reference(helpers, pipeline, trial, outcome);
    case ACTOR_CHECKER:
        return hear_checker(pipeline, trial, outcome);
    default:
        return is_generator(pipeline->actor) ? hear_generator(helpers, pipeline, trial, outcome)
                                             : hear_validator(helpers, pipeline, trial, outcome);
    }
}
