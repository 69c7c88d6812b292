#include "host/building.h"

#include "host/build_cache.h"
#include "host/program_jobs.h"
#include "language/function.h"
#include "report/failing_case.h"

static bool start_command(const struct compilation *self) {
    struct job job = build_job(self->setup, self->program, self->commands);
    return worker_assign(self->worker, &job) &&
           worker_begin(self->worker, text_of(""), build_allowance(self->program));
}

static void conclude(struct program *program) {
    program->is_built = true;
    if (!program->refusal && program->toolchain->steps.inspect) {
        program->toolchain->steps.inspect(program);
    }
}

bool build_begin(struct compilation *self) {
    struct program *program = self->program;
    if (!program->recipe || program->is_built) {
        program->is_built = true;
        return true;
    }
    program->refusal = NULL;
    refuse_without_function(program);
    if (program->refusal || restore_build(self->setup, program)) {
        conclude(program);
        return true;
    }
    self->commands = program->recipe->build;
    return start_command(self);
}

static const char *refusal_of(const struct program *program, const struct run *run) {
    if (run->ending != ENDED_BY_ITSELF) {
        return N_("The compiler needed too much time or memory, and was stopped.");
    }
    if (run_succeeded(run)) {
        return NULL;
    }
    return refusal_reason(program);
}

bool build_continue(struct compilation *self) {
    struct program *program = self->program;
    if (!worker_wait(self->worker)) {
        return false;
    }
    const struct run run = worker_run(self->worker);
    self->commands = later_commands(self->commands);
    if (self->commands && run_succeeded(&run)) {
        return start_command(self);
    }
    const struct text said = worker_errors(self->worker);
    const struct language_steps *steps = &program->toolchain->steps;
    program->diagnostics = must_copy_text(&program->arena, said);
    program->was_build_stopped = run.ending != ENDED_BY_ITSELF;
    program->refusal = refusal_of(program, &run);
    if (!program->refusal) {
        keep_build(self->setup, program);
    } else if (!program->was_build_stopped && steps->adapt && steps->adapt(program)) {
        return build_begin(self);
    }
    conclude(program);
    return true;
}
