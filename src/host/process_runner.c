#include "host/process_runner.h"

#include "host/building.h"
#include "host/program_jobs.h"
#include "host/run_files.h"
#include "os/scratch.h"
#include "os/stopwatch.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* What a worker was last told to run, since telling it again costs more than a run. */
struct assignment {
    struct program *program;
    const char *const *arguments;
    uint32_t seed;
};

struct process_lane {
    const struct worker *busy; /* NULL if it is free */
    enum actor actor;
    struct program *program;
    struct assignment assigned[ROLE_COUNT];

    struct compilation compilation; /* its program is NULL if the lane's builder is free */
    struct build_outcome built;
    bool has_build; /* whose outcome is still to be told */
};

struct process_runner {
    struct run_setup *setup;
    struct program *programs[ACTOR_COUNT][VARIANT_COUNT];
    struct program **variants; /* all that were made, of which a later may have replaced some */
    size_t variant_count;
    struct process_lane lanes[MOST_LANES];
    size_t turn;
    struct writer output;
    struct host_fault fault;
    const char *faulty; /* the program that could not be run */
};

static const char ROOM_FOR_A_SEED[] = "18446744073709551615";

static enum role role_of(enum actor actor, bool is_warm) {
    switch (first_of_its_kind(actor)) {
    case ACTOR_PROGRAM:
        return is_warm ? ROLE_WARM_RUNS : ROLE_COLD_RUNS;
    case ACTOR_REFERENCE:
        return is_warm ? ROLE_WARM_REFERENCE : ROLE_COLD_REFERENCE;
    case ACTOR_CHECKER:
        return ROLE_CHECKER;
    default:
        return is_generator(actor) ? ROLE_GENERATOR : ROLE_VALIDATOR;
    }
}

static bool keep_fault(struct process_runner *self, struct host_fault fault,
                       const struct program *program) {
    self->fault = fault;
    self->faulty = must_string(&self->setup->pool.arena, text_of(program->name));
    return false;
}

/* NULL if there is no such variant here. */
static struct program *make_variant(struct process_runner *self, const struct step *step) {
    struct program *variant = must_malloc(sizeof *variant);
    self->programs[step->actor][step->variant] = variant;
    self->variants = must_grow(self->variants, self->variant_count, sizeof(struct program *));
    self->variants[self->variant_count++] = variant;
    return program_variant(self->setup, self->programs[step->actor][VARIANT_PLAIN], step->variant,
                           step->source, variant)
               ? variant
               : NULL;
}

static bool start_build(struct process_runner *self, const struct step *step) {
    size_t index = 0;
    while (self->lanes[index].has_build) {
        index++;
    }
    struct process_lane *lane = &self->lanes[index];
    struct program *program = step->variant == VARIANT_PLAIN
                                  ? self->programs[step->actor][VARIANT_PLAIN]
                                  : make_variant(self, step);
    const struct worker *builder = &self->setup->pool.lanes[index].of_role[ROLE_BUILDS];
    lane->has_build = true;
    lane->built = (struct build_outcome){step->actor, step->variant, program,
                                         .can_run_warm = program && program->recipe &&
                                                         strstr(program->recipe->run, "{warm}")};
    lane->compilation = (struct compilation){self->setup, builder, program, NULL};
    return !program || build_begin(&lane->compilation) ||
           keep_fault(self, worker_fault(builder), program);
}

static bool is_building(const struct process_lane *lane) {
    return lane->has_build && lane->compilation.program && !lane->compilation.program->is_built;
}

/* Problem setters' tools take the newest standard, in every variant. */
static bool continue_build(struct process_runner *self, struct process_lane *lane) {
    struct compilation *compilation = &lane->compilation;
    struct program *program = compilation->program;
    const enum actor actor = lane->built.actor;
    const bool is_helper = self->programs[actor][VARIANT_PLAIN] == &self->setup->helpers[actor];
    bool is_well = build_continue(compilation);
    if (is_well && is_helper && program->is_built && program->refusal &&
        !program->was_build_stopped && program->toolchain->newer) {
        is_well = program_take_newer(self->setup, program) && build_begin(compilation);
    }
    lane->has_build = is_well;
    return is_well || keep_fault(self, worker_fault(compilation->worker), program);
}

/* If the program's contest has dev/stdin there. */
static bool link_dev(const struct program *program, const char *folder) {
    if (!program->toolchain || !program->toolchain->has_dev_link) {
        return true;
    }
    char link[PATH_MAX];
    snprintf(link, sizeof link, "%s/dev", folder);
    return symlink("/dev", link) == 0;
}

static bool wants_seed(const struct problem *problem, enum actor actor) {
    return is_generator(actor) && !problem->helpers[actor].is_single;
}

static const char *const *with_arguments(const struct problem *problem, const char *const *command,
                                         enum actor actor, struct assignment wanted,
                                         const char *folder) {
    struct string_list words = string_list_new(&wanted.program->arena);
    for (; *command; command++) {
        string_list_add(&words, *command);
    }
    if (actor == ACTOR_CHECKER) {
        add_checker_arguments(problem, &words, folder);
    }
    for (const char *const *word = wanted.arguments; word && *word; word++) {
        string_list_add(&words, *word);
    }
    if (wants_seed(problem, actor)) {
        string_list_add(&words, ROOM_FOR_A_SEED);
    }
    return words.items;
}

/* A warm server has to start again for another program, or another seed. */
static bool assign(struct process_runner *self, const struct step *step,
                   const struct worker *worker) {
    const char *folder = self->setup->pool.lanes[step->lane].folder;
    struct process_lane *lane = &self->lanes[step->lane];
    struct assignment *assigned = &lane->assigned[role_of(step->actor, step->is_warm)];
    const struct assignment wanted = {
        lane->program,
        step->arguments ? step->arguments : self->setup->problem->helpers[step->actor].arguments,
        !step->is_warm || lane->program->may_rest_on_seed ? step->seed : 0};
    const bool is_new =
        assigned->program != wanted.program || assigned->arguments != wanted.arguments;
    if (step->is_warm && assigned->program && (is_new || assigned->seed != wanted.seed)) {
        worker_end_server(worker);
    }
    if (is_new) {
        struct job job = run_job(self->setup, wanted.program, folder, step->is_warm);
        job.words = with_arguments(self->setup->problem, job.words, step->actor, wanted, folder);
        if (!worker_assign(worker, &job)) {
            return false;
        }
    }
    if (is_new || assigned->seed != wanted.seed) {
        job_set_seed(worker_job(worker), wanted.seed);
    }
    *assigned = wanted;
    return true;
}

/* The folder is emptied first, so that no case sees what another left. */
static bool start_run(struct process_runner *self, const struct step *step) {
    const struct lane_workers *workers = &self->setup->pool.lanes[step->lane];
    const struct worker *worker = &workers->of_role[role_of(step->actor, step->is_warm)];
    struct process_lane *lane = &self->lanes[step->lane];
    lane->actor = step->actor;
    lane->program = self->programs[step->actor][step->variant];
    const char *failed = !scratch_empty(workers->folder)                                 ? "rmdir"
                         : !link_dev(lane->program, workers->folder)                     ? "symlink"
                         : !write_run_files(self->setup->problem, workers->folder, step) ? "write"
                                                                                         : NULL;
    if (failed) {
        return keep_fault(self, (struct host_fault){failed, errno}, lane->program);
    }
    if (!assign(self, step, worker)) {
        return keep_fault(self, worker_fault(worker), lane->program);
    }
    if (wants_seed(self->setup->problem, step->actor)) {
        worker_set_last_word(worker, step->input);
    }
    if (!worker_begin(worker, is_generator(step->actor) ? text_of("") : step->input,
                      step->allowance)) {
        return keep_fault(self, worker_fault(worker), lane->program);
    }
    lane->busy = worker;
    return true;
}

static bool start(void *self, const struct step *step) {
    return step->kind == STEP_BUILD ? start_build(self, step) : start_run(self, step);
}

static void cancel(void *context, size_t lane) {
    const struct process_runner *self = context;
    worker_cancel(self->lanes[lane].busy);
}

static bool collect(struct process_runner *self, size_t index, struct outcome *outcome) {
    struct process_lane *lane = &self->lanes[index];
    const struct worker *worker = lane->busy;
    lane->busy = NULL;
    if (!worker_wait(worker) || !worker_read_output(worker, &self->output)) {
        return keep_fault(self, worker_fault(worker), lane->program);
    }
    if (lane->actor == ACTOR_CHECKER && !self->setup->problem->has_testlib_checker) {
        read_checker_message(self->setup->pool.lanes[index].folder, &self->output);
    }
    *outcome = (struct outcome){index, worker_run(worker), must_text(&self->output),
                                worker_errors(worker)};
    outcome->run.was_refused_memory = was_refused_memory(lane->program->toolchain, outcome);
    return true;
}

static enum arrival wait_for_any(void *context, double until, struct outcome *outcome,
                                 struct build_outcome *built) {
    enum { LONGEST_MILLISECONDS = 1000 };
    struct process_runner *self = context;
    const size_t count = self->setup->pool.size;
    struct pollfd lines[2 * MOST_LANES];
    for (size_t i = 0; i < count; i++) {
        struct process_lane *lane = &self->lanes[i];
        if (lane->has_build && !is_building(lane)) {
            lane->has_build = false;
            *built = lane->built;
            return ARRIVAL_BUILD;
        }
        lines[i] = (struct pollfd){lane->busy ? lane->busy->line : -1, POLLIN, 0};
        lines[count + i] =
            (struct pollfd){lane->has_build ? lane->compilation.worker->line : -1, POLLIN, 0};
    }
    double milliseconds = ceil(fmax(until - seconds_now(), 0) * 1e3);
    poll(lines, 2 * count, (int)fmin(milliseconds, LONGEST_MILLISECONDS));
    /* The lanes take turns at being asked first, so that a quick one cannot starve another. */
    for (size_t i = 0; i < count; i++) {
        const size_t index = self->turn++ % count;
        if (lines[count + index].revents != 0 && !continue_build(self, &self->lanes[index])) {
            return ARRIVAL_FAULT;
        }
        if (lines[index].revents != 0) {
            return collect(self, index, outcome) ? ARRIVAL_OUTCOME : ARRIVAL_FAULT;
        }
    }
    return ARRIVAL_NOTHING;
}

static double now(void *context) {
    (void)context;
    return seconds_now();
}

static void abandon(const struct worker *worker) {
    if (worker) {
        worker_cancel(worker);
        worker_wait(worker);
    }
}

static void close_runner(struct process_runner *self) {
    for (size_t i = 0; i < self->setup->pool.size; i++) {
        const struct process_lane *lane = &self->lanes[i];
        abandon(lane->busy);
        abandon(is_building(lane) ? lane->compilation.worker : NULL);
        for (enum role role = ROLE_BUILDS; role < ROLE_COUNT; role++) {
            if (is_warm_role(role) && lane->assigned[role].program) {
                worker_end_server(&self->setup->pool.lanes[i].of_role[role]);
            }
        }
    }
    for (size_t i = 0; i < self->variant_count; i++) {
        program_release(self->variants[i]);
        free(self->variants[i]);
    }
    free(self->variants);
    writer_release(&self->output);
}

enum exit_status carry_out(struct run_setup *setup, struct program *const *programs,
                           struct plan *plan, struct observer observer, struct report *report) {
    struct process_runner self = {.setup = setup};
    plan->problem = setup->problem;
    plan->lanes = setup->pool.size;
    for (size_t actor = 0; actor < ACTOR_COUNT; actor++) {
        plan->programs[actor] = self.programs[actor][VARIANT_PLAIN] = programs[actor];
    }
    judge_with(&(struct runner){&self, start, cancel, wait_for_any, now}, plan, observer, report);
    close_runner(&self);
    return !self.faulty      ? EXIT_DONE
           : self.fault.step ? report_fault(self.fault, self.faulty)
                             : EXIT_FAULT;
}
