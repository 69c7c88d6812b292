#include "judge/trial.h"

#include "base/sizes.h"
#include "memory/must.h"

void trial_set_expected(struct trial *trial, struct text answer) {
    trial->has_expected = answer.bytes != NULL;
    replace_text(&trial->expected, answer.bytes ? answer : text_of(""));
}

size_t output_allowance(const struct problem *problem, const struct trial *trial) {
    return trial->has_expected
               ? larger(2 * trial->expected.length + MEBIBYTE, problem->output_allowance)
               : LONGEST_OUTPUT;
}

void trial_set_case(struct trial *trial, const struct test_case *test) {
    trial->name = test->name;
    trial->origin = test->origin;
    trial->scale = test->scale;
    trial->shapes = test->shapes;
    trial->comparison = test->comparison;
    replace_text(&trial->input, test->input);
    trial_set_expected(trial, test->answer);
    trial->has_users_answer = trial->has_expected;
}

void trial_set_origin(struct trial *trial, const struct problem *problem, struct origin origin) {
    trial->name = NULL;
    trial->comparison = NULL;
    trial->has_users_answer = false;
    trial_set_expected(trial, (struct text){0});
    trial->origin = origin;
    trial->scale = scale_of(problem, &origin, must_text(&trial->input));
    trial->shapes = shape_bit(problem, &origin);
}

enum verdict trial_compare(const struct trial *trial, const struct problem *problem,
                           struct text output, puri_error *objection) {
    return verdict_on_output(problem, trial->comparison ? trial->comparison : &problem->comparison,
                             must_text(&trial->input), must_text(&trial->expected), output,
                             objection);
}

/* A limit comes before a crash, which is often only how the overrun ended. */
static enum verdict verdict_of(struct trial *trial, const struct problem *problem,
                               struct limits limits) {
    const struct run *run = &trial->run;
    if (run->ending == STOPPED_AT_OBSTACLE) {
        return VERDICT_UNDECIDED;
    }
    if (run->ending == STOPPED_FOR_FILES ||
        trial->output.length > output_allowance(problem, trial)) {
        return VERDICT_OLE;
    }
    if (run->ending == STOPPED_FOR_PROCESSES) {
        return VERDICT_RE;
    }
    if (has_overrun_memory(run, limits)) {
        return VERDICT_MLE;
    }
    if (run->ending == STOPPED_IDLE || run->ending == STOPPED_FOR_TIME ||
        run->seconds > limits.seconds) {
        return VERDICT_TLE;
    }
    if (!run_succeeded(run)) {
        return VERDICT_RE;
    }
    if (!trial->has_expected) {
        return VERDICT_AC;
    }
    return trial_compare(trial, problem, must_text(&trial->output), &trial->objection);
}

static void keep_outcome(struct trial *trial, const struct outcome *outcome) {
    trial->run = outcome->run;
    replace_text(&trial->output, outcome->output);
    replace_text(&trial->errors, outcome->errors);
}

void trial_decide(struct trial *trial, const struct problem *problem, struct limits limits,
                  const struct outcome *outcome) {
    keep_outcome(trial, outcome);
    trial->verdict = verdict_of(trial, problem, limits);
    trial->doubt = trial->verdict == VERDICT_UNDECIDED ? DOUBT_OBSTACLE : DOUBT_NONE;
    trial->culprit = ACTOR_PROGRAM;
}

void trial_doubt(struct trial *trial, enum doubt doubt, enum actor culprit,
                 const struct outcome *outcome) {
    if (outcome) {
        keep_outcome(trial, outcome);
        trial->objection = (puri_error){0};
    }
    trial->verdict = VERDICT_UNDECIDED;
    trial->doubt = trial->run.ending == STOPPED_AT_OBSTACLE ? DOUBT_OBSTACLE : doubt;
    trial->culprit = culprit;
}

struct outcome outcome_of(const struct trial *trial) {
    return (struct outcome){.run = trial->run,
                            .output = must_text(&trial->output),
                            .errors = must_text(&trial->errors)};
}

void trial_copy(struct trial *copy, const struct trial *trial) {
    trial_release(copy);
    *copy = *trial;
    copy->input = copy->expected = copy->output = copy->errors = (struct writer){0};
    replace_text(&copy->input, must_text(&trial->input));
    replace_text(&copy->expected, must_text(&trial->expected));
    replace_text(&copy->output, must_text(&trial->output));
    replace_text(&copy->errors, must_text(&trial->errors));
}

void trial_swap(struct trial *one, struct trial *other) {
    struct trial held = *one;
    *one = *other;
    *other = held;
}

void trial_release(struct trial *trial) {
    writer_release(&trial->input);
    writer_release(&trial->expected);
    writer_release(&trial->output);
    writer_release(&trial->errors);
    *trial = (struct trial){0};
}
