#include "judge/trial.h"

#include "os/scratch.h"

#include <errno.h>

static bool ran_out_of_memory(const struct trial *trial, const struct program *program) {
    if (trial->run.memory > program->limits.megabytes * MEBIBYTE) {
        return true;
    }
    const char *phrase = program->toolchain ? program->toolchain->out_of_memory : NULL;
    struct text errors = must_text(&trial->errors);
    return phrase && trial->run.ending == ENDED_BY_ITSELF && !run_succeeded(&trial->run) &&
           memmem(errors.bytes, errors.length, phrase, strlen(phrase));
}

/* A limit comes before a crash, which is often only how the overrun ended. */
static enum verdict decide(struct trial *trial, const struct tooling *problem,
                           const struct program *program) {
    const struct run *run = &trial->run;
    struct text expected = must_text(&trial->expected);
    if (trial->output.length > output_allowance(problem, expected)) {
        return VERDICT_OLE;
    }
    if (run->ending == STOPPED_FOR_PROCESSES) {
        return VERDICT_RE;
    }
    if (ran_out_of_memory(trial, program)) {
        return VERDICT_MLE;
    }
    if (run->ending == STOPPED_IDLE || run->seconds > program->limits.seconds) {
        return VERDICT_TLE;
    }
    if (!run_succeeded(run)) {
        return VERDICT_RE;
    }
    return verdict_on_output(problem->core, must_text(&trial->input), expected,
                             must_text(&trial->output), &trial->objection);
}

/* The folder is emptied first, so that no case sees what another left. */
static bool attempt(struct trial *trial, const struct runner *runner, size_t allowance) {
    if (!scratch_empty(runner->folder)) {
        trial->run = (struct run){.failed_step = "rmdir", .failure = errno};
        return false;
    }
    bool has_run = runner_begin(runner, must_text(&trial->input), allowance) &&
                   runner_wait(runner) && runner_read_output(runner, &trial->output);
    trial->run = runner->desk->run;
    struct text errors = runner_errors(runner);
    trial->errors.length = 0;
    write_bytes(&trial->errors, errors.bytes, has_run ? errors.length : 0);
    return has_run && trial->run.ending != STOPPED_ON_REQUEST;
}

void trial_hold(struct trial *trial, const struct tooling *problem, const struct program *program,
                const struct runner *runner) {
    trial->expected.length = 0;
    must_succeed(core_solve(problem->core, must_text(&trial->input), &trial->expected, NULL));
    size_t allowance = output_allowance(problem, must_text(&trial->expected));
    if (attempt(trial, runner, allowance)) {
        trial->verdict = decide(trial, problem, program);
    }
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
}
