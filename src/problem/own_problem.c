#include "problem/own_problem.h"

#include "base/sizes.h"
#include "host/building.h"
#include "host/process_runner.h"
#include "judge/assistants.h"
#include "os/files.h"
#include "os/terminal.h"
#include "problem/program_files.h"
#include "problem/undescribed_inputs.h"
#include "text/language.h"
#include "tooling/contest_limits.h"

#include <math.h>

enum { ASSISTANTS_MEGABYTES = 1024 };
enum { GENERATED_CASES = 100, CHECKED_OUTPUT = 8 * MEBIBYTE };

/* A generator's inputs have no size that puri knows, so none counts as the largest. */
static const struct bound NO_SIZE = {.name = "", .min = 1, .max = 2};
static const struct shape GENERATOR_SHAPES[] = {
    {"generated", .purpose = N_("what the generator prints for the seed")}, {0}};
static const struct rung GENERATOR_SUITE[] = {{1, GENERATED_CASES}, {0}};

static puri_status write_seed(const void *self, const struct shape *shape, uint64_t seed,
                              size_t size, struct writer *out, puri_error *error) {
    (void)self, (void)shape, (void)size, (void)error;
    out->length = 0;
    write_format(out, "%llu", (unsigned long long)seed);
    return PURI_OK;
}

static enum exit_status read_format(struct own_problem *own) {
    struct file file;
    puri_error error;
    enum exit_status status = file_load(own->settings.format, &file);
    if (status == EXIT_DONE) {
        own->format = format_open(file.text, &error);
        status = own->format ? EXIT_DONE : report_failure(file.name, &error);
    }
    file_close(&file);
    return status;
}

static struct problem problem_of_parts(const struct own_problem *own) {
    const char *const *programs = own->settings.programs;
    struct problem problem = own->format ? problem_of_format(own->format)
                                         : undescribed_problem(programs[ACTOR_VALIDATOR] != NULL,
                                                               own->settings.is_package);
    if (!own->format || programs[ACTOR_GENERATOR]) {
        const size_t skipped = programs[ACTOR_GENERATOR] ? 0 : 1;
        problem.size = &NO_SIZE;
        problem.shapes = GENERATOR_SHAPES + skipped;
        problem.suite = GENERATOR_SUITE + skipped;
        problem.generate = write_seed;
        problem.enumerate = NULL;
        problem.enumerates_all = false;
    }
    for (enum actor actor = ACTOR_GENERATOR; actor < ACTOR_COUNT; actor++) {
        problem.has_program[actor] = programs[actor] != NULL;
    }
    problem.comparison = own->settings.comparison;
    problem.is_package = own->settings.is_package;
    problem.output_allowance =
        larger(programs[ACTOR_CHECKER] ? CHECKED_OUTPUT : 0,
               smaller(own->settings.output_megabytes * MEBIBYTE, LONGEST_OUTPUT));
    return problem;
}

enum exit_status own_problem_open(struct own_problem *own) {
    struct limits *limits = &own->settings.limits;
    own->stated = *limits;
    limits->seconds = limits->seconds != 0 ? limits->seconds : USUAL_SECONDS;
    limits->megabytes = limits->megabytes != 0 ? limits->megabytes : USUAL_MEGABYTES;
    enum exit_status status = own->settings.format ? read_format(own) : EXIT_DONE;
    own->problem = problem_of_parts(own);
    own->core = (struct core){.slug = own->settings.name};
    own->tooling = (struct tooling){.core = &own->core,
                                    .milliseconds = (unsigned)lround(limits->seconds * 1e3),
                                    .megabytes = (unsigned)limits->megabytes,
                                    .size = own->problem.size,
                                    .shapes = own->problem.shapes,
                                    .own = own,
                                    .as_text = &own->problem};
    return status;
}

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

static enum exit_status build_assistant(struct own_problem *own, struct run_setup *setup,
                                        enum actor actor) {
    struct program *program = &own->programs[actor];
    const char *path = own->settings.programs[actor];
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
    setup->assistants[actor] = (struct assistant){program, own->settings.arguments[actor]};
    return status;
}

enum exit_status start_running(const struct tooling *problem, struct run_setup *setup) {
    struct own_problem *own = problem->own;
    setup->problem = problem;
    enum exit_status status = pool_start(&setup->pool, setup->is_guarded, own != NULL);
    for (enum actor actor = ACTOR_GENERATOR; own && actor < ACTOR_COUNT; actor++) {
        if (status == EXIT_DONE && own->problem.has_program[actor]) {
            status = build_assistant(own, setup, actor);
        }
    }
    if (own) {
        own->problem.reference_seconds = own->programs[ACTOR_REFERENCE].limits.seconds;
    }
    return status;
}

enum exit_status own_problem_run(struct own_problem *own, const struct run_setup *setup,
                                 struct step step, struct outcome *outcome) {
    step.allowance = step.allowance.seconds != 0 ? step.allowance : ASSISTANTS_ALLOWANCE;
    struct fault fault = run_step(setup, NULL, &step, &own->arena, outcome);
    return fault.step ? report_fault(fault, own->programs[step.actor].name) : EXIT_DONE;
}

void own_problem_close(struct own_problem *own) {
    for (size_t i = 0; i < ACTOR_COUNT; i++) {
        program_release(&own->programs[i]);
    }
    format_close(own->format);
    arena_release(&own->arena);
}
