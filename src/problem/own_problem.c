#include "problem/own_problem.h"

#include "host/building.h"
#include "host/process_runner.h"
#include "judge/assistants.h"
#include "os/terminal.h"
#include "problem/program_files.h"
#include "text/language.h"

enum { ASSISTANTS_MEGABYTES = 1024 };

/* The flags that say how to judge a program are not for these, which also get room to spare. */
static enum exit_status build_with(const struct toolchain *toolchain, const char *path,
                                   struct run_setup *setup, struct program *program) {
    const struct toolchain *chosen = setup->toolchain;
    const bool sanitizes = setup->sanitizes;
    setup->toolchain = toolchain;
    setup->sanitizes = false;
    enum exit_status status = program_from_path(setup, path, true, program);
    setup->toolchain = chosen;
    setup->sanitizes = sanitizes;
    if (status != EXIT_DONE) {
        return status;
    }
    program->limits.megabytes += ASSISTANTS_MEGABYTES;
    build_begin(setup, 0, program);
    return build_finish(setup, 0, program);
}

static enum exit_status build_assistant(const struct problem *problem, struct run_setup *setup,
                                        enum actor actor) {
    struct program *program = must_malloc(sizeof *program);
    *program = (struct program){0};
    setup->assistants[actor] = (struct assistant){program, problem->helpers[actor].arguments};
    const char *path = problem->helpers[actor].path;
    enum exit_status status = build_with(NULL, path, setup, program);
    /* Problem setters' tools take the newest standard. */
    if (status == EXIT_DONE && program->refusal && !program->was_build_stopped &&
        program->toolchain == toolchain_named("c++")) {
        program_release(program);
        status = build_with(toolchain_named("c++20"), path, setup, program);
    }
    if (status == EXIT_DONE && program->refusal) {
        complain(tr("%s does not compile, so nothing can be judged"), program->name);
        complain_quoting(program->diagnostics);
        return EXIT_USAGE;
    }
    return status;
}

enum exit_status start_running(struct problem *problem, struct run_setup *setup) {
    setup->problem = problem;
    enum exit_status status = pool_start(&setup->pool, setup->is_guarded, has_helpers(problem));
    for (enum actor actor = ACTOR_GENERATOR; actor < ACTOR_COUNT; actor++) {
        if (status == EXIT_DONE && problem->helpers[actor].path) {
            status = build_assistant(problem, setup, actor);
        }
    }
    const struct program *reference = setup->assistants[ACTOR_REFERENCE].program;
    problem->reference_seconds = reference ? reference->limits.seconds : 0;
    return status;
}

enum exit_status own_problem_run(const struct run_setup *setup, struct step step,
                                 struct arena *arena, struct outcome *outcome) {
    step.allowance = step.allowance.seconds != 0 ? step.allowance : ASSISTANTS_ALLOWANCE;
    struct fault fault = run_step(setup, NULL, &step, arena, outcome);
    return fault.step ? report_fault(fault, setup->assistants[step.actor].program->name)
                      : EXIT_DONE;
}

void stop_running(struct run_setup *setup) {
    for (size_t i = 0; i < ACTOR_COUNT; i++) {
        if (setup->assistants[i].program) {
            program_release(setup->assistants[i].program);
            free(setup->assistants[i].program);
        }
    }
    pool_stop(&setup->pool);
}
