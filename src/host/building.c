#include "host/building.h"

#include "host/build_cache.h"
#include "host/program_jobs.h"
#include "report/failure_reason.h"

static bool start_command(struct run_setup *setup, const struct worker *builder,
                          struct program *program, const char *commands) {
    struct job job = build_job(setup, program, commands);
    return worker_assign(builder, &job) &&
           worker_begin(builder, text_of(""), build_allowance(program));
}

static void conclude(struct program *program) {
    program->is_built = true;
    if (!program->refusal && program->toolchain->steps.inspect) {
        program->toolchain->steps.inspect(program);
    }
}

void build_begin(struct run_setup *setup, size_t core, struct program *program) {
    if (!program->recipe || program->is_built || program->cache) {
        return;
    }
    const struct worker *builder = &setup->pool.lanes[core].of_role[ROLE_BUILDS];
    if (restore_build(setup, program)) {
        conclude(program);
    } else {
        program->is_building = start_command(setup, builder, program, program->recipe->build);
    }
}

static const char *refusal_of(const struct program *program, const struct run *run) {
    if (run->ending != ENDED_BY_ITSELF) {
        return N_("The compiler needed too much time or memory, and was stopped.");
    }
    if (run_succeeded(run)) {
        return NULL;
    }
    return refusal_reason(facts_of(program));
}

/* Runs the recipe's commands until one fails. False after a fault. */
static bool run_commands(struct run_setup *setup, const struct worker *builder,
                         struct program *program) {
    const struct run *run = &builder->memory->run;
    const char *commands = program->recipe->build;
    if (!program->is_building && restore_build(setup, program)) {
        program->refusal = NULL;
        return true;
    }
    do {
        bool is_started = program->is_building || start_command(setup, builder, program, commands);
        program->is_building = false;
        if (!is_started || !worker_wait(builder)) {
            return false;
        }
        commands = later_commands(commands);
    } while (commands && run_succeeded(run));
    struct text said = worker_errors(builder);
    program->diagnostics =
        (struct text){must_copy(&program->arena, said.bytes, said.length, 1), said.length};
    program->was_build_stopped = run->ending != ENDED_BY_ITSELF;
    program->refusal = refusal_of(program, run);
    if (!program->refusal) {
        keep_build(setup, program);
    }
    return true;
}

enum exit_status build_finish(struct run_setup *setup, size_t core, struct program *program) {
    if (!program->recipe || program->is_built) {
        return EXIT_DONE;
    }
    const struct worker *builder = &setup->pool.lanes[core].of_role[ROLE_BUILDS];
    const struct language_steps *steps = &program->toolchain->steps;
    do {
        if (!run_commands(setup, builder, program)) {
            return report_fault(builder->memory->fault, program->tool);
        }
    } while (program->refusal && !program->was_build_stopped && steps->adapt &&
             steps->adapt(program));
    conclude(program);
    return EXIT_DONE;
}

bool build_variant(struct run_setup *setup, const struct program *like, enum variant variant,
                   struct program *program) {
    return program_variant(setup, like, variant, (struct text){0}, program) &&
           build_finish(setup, 0, program) == EXIT_DONE && !program->refusal;
}
