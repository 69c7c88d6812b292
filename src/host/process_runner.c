#include "host/process_runner.h"

#include "host/checker_files.h"
#include "host/program_jobs.h"
#include "os/scratch.h"
#include "os/stopwatch.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static const enum role ROLES[ACTOR_COUNT][2] = {
    [ACTOR_PROGRAM] = {ROLE_COLD_RUNS, ROLE_WARM_RUNS},
    [ACTOR_REFERENCE] = {ROLE_COLD_REFERENCE, ROLE_WARM_REFERENCE},
    [ACTOR_GENERATOR] = {ROLE_GENERATOR},
    [ACTOR_CHECKER] = {ROLE_CHECKER}};

static const char ROOM_FOR_A_SEED[] = "18446744073709551615";

static enum role role_of(enum actor actor, bool is_warm) {
    return is_validator(actor) ? ROLE_VALIDATOR + actor - ACTOR_VALIDATOR : ROLES[actor][is_warm];
}

static bool keep_fault(struct process_runner *self, const struct worker *worker) {
    self->fault = worker->memory->fault;
    return false;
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

/* The folder is emptied first, so that no case sees what another left. */
static bool start(void *context, const struct step *step) {
    struct process_runner *self = context;
    const struct lane_workers *lane = &self->pool->lanes[step->lane];
    const struct worker *worker = &lane->of_role[role_of(step->actor, step->is_warm)];
    if (!scratch_empty(lane->folder)) {
        self->fault = (struct fault){"rmdir", errno};
        return false;
    }
    if (!link_dev(self->programs[step->actor], lane->folder)) {
        self->fault = (struct fault){"symlink", errno};
        return false;
    }
    if (step->actor == ACTOR_CHECKER && !write_checker_files(lane->folder, step)) {
        self->fault = (struct fault){"write", errno};
        return false;
    }
    struct text input = step->input;
    if (step->actor == ACTOR_GENERATOR) {
        worker_set_last_word(worker, input);
        input.length = 0;
    }
    if (!worker_begin(worker, input, step->allowance)) {
        return keep_fault(self, worker);
    }
    self->busy[step->lane] = worker;
    self->actors[step->lane] = step->actor;
    return true;
}

static void cancel(void *context, size_t lane) {
    const struct process_runner *self = context;
    self->busy[lane]->memory->is_cancelled = true;
}

/* A brute force that runs out of stack, or past its arrays, has not declared the input illegal. */
static bool has_outgrown_itself(const struct outcome *outcome) {
    return outcome->run.signal == SIGSEGV || outcome->run.signal == SIGBUS ||
           was_refused_stack(outcome);
}

static bool collect(struct process_runner *self, size_t lane, struct outcome *outcome) {
    const struct worker *worker = self->busy[lane];
    self->busy[lane] = NULL;
    if (!worker_wait(worker) || !worker_read_output(worker, &self->output)) {
        return keep_fault(self, worker);
    }
    if (self->actors[lane] == ACTOR_CHECKER) {
        read_checker_message(self->pool->lanes[lane].folder, &self->output);
    }
    *outcome = (struct outcome){lane, worker->memory->run, must_text(&self->output),
                                worker_errors(worker)};
    outcome->run.was_refused_memory =
        was_refused_memory(self->programs[self->actors[lane]]->toolchain, outcome) ||
        (self->actors[lane] == ACTOR_REFERENCE && has_outgrown_itself(outcome));
    return true;
}

static enum arrival wait_for_any(void *context, double until, struct outcome *outcome) {
    enum { LONGEST_MILLISECONDS = 1000 };
    struct process_runner *self = context;
    struct pollfd lines[MOST_LANES];
    for (size_t i = 0; i < self->pool->size; i++) {
        lines[i] = (struct pollfd){self->busy[i] ? self->busy[i]->line : -1, POLLIN, 0};
    }
    double milliseconds = ceil(fmax(until - seconds_now(), 0) * 1e3);
    poll(lines, self->pool->size, (int)fmin(milliseconds, LONGEST_MILLISECONDS));
    /* The lanes take turns at being asked first, so that a quick one cannot starve another. */
    for (size_t i = 0; i < self->pool->size; i++) {
        size_t lane = self->turn++ % self->pool->size;
        if (self->busy[lane] && lines[lane].revents != 0) {
            return collect(self, lane, outcome) ? ARRIVAL_OUTCOME : ARRIVAL_FAULT;
        }
    }
    return ARRIVAL_NOTHING;
}

static double now(void *context) {
    (void)context;
    return seconds_now();
}

static const char *const *with_arguments(const char *const *command, enum actor actor,
                                         const struct assistant *assistant, const char *folder) {
    struct string_list words = string_list_new(&assistant->program->arena);
    for (; *command; command++) {
        string_list_add(&words, *command);
    }
    if (actor == ACTOR_CHECKER) {
        add_checker_arguments(&words, folder);
    }
    for (const char *const *word = assistant->arguments; word && *word; word++) {
        string_list_add(&words, *word);
    }
    if (actor == ACTOR_GENERATOR) {
        string_list_add(&words, ROOM_FOR_A_SEED);
    }
    return words.items;
}

static bool assign(struct process_runner *self, const struct run_setup *setup, enum actor actor,
                   bool is_warm) {
    for (size_t i = 0; i < setup->pool.size; i++) {
        const struct lane_workers *lane = &setup->pool.lanes[i];
        const struct worker *worker = &lane->of_role[role_of(actor, is_warm)];
        struct job job = run_job(setup, self->programs[actor], lane->folder, is_warm);
        if (actor != ACTOR_PROGRAM) {
            job.words = with_arguments(job.words, actor, &setup->assistants[actor], lane->folder);
        }
        if (!worker_assign(worker, &job)) {
            return keep_fault(self, worker);
        }
    }
    return true;
}

static bool can_run_warm(const struct process_runner *self, enum actor actor) {
    const struct program *program = self->programs[actor];
    return is_warm_role(role_of(actor, true)) && program && program->recipe &&
           strstr(program->recipe->run, "{warm}");
}

bool process_runner_open(struct process_runner *self, const struct run_setup *setup,
                         struct program *program) {
    *self = (struct process_runner){.pool = &setup->pool};
    bool is_open = true;
    for (enum actor actor = ACTOR_PROGRAM; is_open && actor < ACTOR_COUNT; actor++) {
        self->programs[actor] = actor == ACTOR_PROGRAM ? program : setup->assistants[actor].program;
        is_open = (!self->programs[actor] || assign(self, setup, actor, false)) &&
                  (!can_run_warm(self, actor) || assign(self, setup, actor, true));
    }
    self->runner = (struct runner){self,
                                   setup->pool.size,
                                   can_run_warm(self, ACTOR_PROGRAM),
                                   can_run_warm(self, ACTOR_REFERENCE),
                                   start,
                                   cancel,
                                   wait_for_any,
                                   now};
    return is_open;
}

void process_runner_close(struct process_runner *self) {
    for (size_t i = 0; i < self->pool->size; i++) {
        if (self->busy[i]) {
            cancel(self, i);
            worker_wait(self->busy[i]);
        }
        for (enum actor actor = ACTOR_PROGRAM; actor < ACTOR_COUNT; actor++) {
            if (can_run_warm(self, actor)) {
                worker_end_server(&self->pool->lanes[i].of_role[role_of(actor, true)]);
            }
        }
    }
    writer_release(&self->output);
}

static void keep_text(struct text *text, struct arena *arena) {
    text->bytes = must_copy(arena, text->bytes, text->length, 1);
}

struct fault run_step(const struct run_setup *setup, struct program *program,
                      const struct step *step, struct arena *arena, struct outcome *outcome) {
    struct process_runner self;
    enum arrival arrival = process_runner_open(&self, setup, program) && start(&self, step)
                               ? ARRIVAL_NOTHING
                               : ARRIVAL_FAULT;
    *outcome = (struct outcome){0};
    while (arrival == ARRIVAL_NOTHING) {
        arrival = wait_for_any(&self, INFINITY, outcome);
    }
    keep_text(&outcome->output, arena);
    keep_text(&outcome->errors, arena);
    process_runner_close(&self);
    return self.fault;
}
