#include "run/process_runner.h"

#include "os/scratch.h"
#include "os/stopwatch.h"
#include "run/program_jobs.h"

#include <errno.h>
#include <math.h>
#include <poll.h>

static bool keep_fault(struct process_runner *self, const struct worker *worker) {
    self->fault = worker->memory->fault;
    return false;
}

/* The folder is emptied first, so that no case sees what another left. */
static bool start(void *context, const struct step *step) {
    struct process_runner *self = context;
    const struct lane_workers *lane = &self->pool->lanes[step->lane];
    const struct worker *worker = &lane->of_role[step->is_warm ? ROLE_WARM_RUNS : ROLE_COLD_RUNS];
    if (!scratch_empty(lane->folder)) {
        self->fault = (struct fault){"rmdir", errno};
        return false;
    }
    if (!worker_begin(worker, step->input, step->allowance)) {
        return keep_fault(self, worker);
    }
    self->busy[step->lane] = worker;
    return true;
}

static void cancel(void *context, size_t lane) {
    const struct process_runner *self = context;
    self->busy[lane]->memory->is_cancelled = true;
}

static bool was_refused_memory(const struct process_runner *self, const struct outcome *outcome) {
    const struct run *run = &outcome->run;
    regmatch_t whole = {0, (regoff_t)outcome->errors.length};
    return self->toolchain && run->ending == ENDED_BY_ITSELF &&
           (self->toolchain->out_of_memory.aborts ? run->signal != 0 : run->exit_status != 0) &&
           regexec(&self->last_words, outcome->errors.bytes, 1, &whole, REG_STARTEND) == 0;
}

static bool collect(struct process_runner *self, size_t lane, struct outcome *outcome) {
    const struct worker *worker = self->busy[lane];
    self->busy[lane] = NULL;
    if (!worker_wait(worker) || !worker_read_output(worker, &self->output)) {
        return keep_fault(self, worker);
    }
    *outcome = (struct outcome){lane, worker->memory->run, must_text(&self->output),
                                worker_errors(worker)};
    outcome->run.was_refused_memory = was_refused_memory(self, outcome);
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
        if (lines[lane].revents != 0) {
            return collect(self, lane, outcome) ? ARRIVAL_OUTCOME : ARRIVAL_FAULT;
        }
    }
    return ARRIVAL_NOTHING;
}

static double now(void *context) {
    (void)context;
    return seconds_now();
}

static bool assign(struct process_runner *self, const struct run_setup *setup,
                   struct program *program, enum role role) {
    for (size_t i = 0; i < setup->pool.size; i++) {
        const struct lane_workers *lane = &setup->pool.lanes[i];
        struct job job = run_job(setup, program, lane->folder, role == ROLE_WARM_RUNS);
        if (!worker_assign(&lane->of_role[role], &job)) {
            return keep_fault(self, &lane->of_role[role]);
        }
    }
    return true;
}

bool process_runner_open(struct process_runner *self, const struct run_setup *setup,
                         struct program *program) {
    const struct toolchain *toolchain = program->toolchain;
    bool can_run_warm = program->recipe && strstr(program->recipe->run, "{warm}");
    *self = (struct process_runner){
        .runner = {self, setup->pool.size, can_run_warm, start, cancel, wait_for_any, now},
        .pool = &setup->pool};
    if (toolchain && toolchain->out_of_memory.pattern) {
        if (regcomp(&self->last_words, toolchain->out_of_memory.pattern, REG_EXTENDED) != 0) {
            exit_without_memory();
        }
        self->toolchain = toolchain;
    }
    return assign(self, setup, program, ROLE_COLD_RUNS) &&
           (!can_run_warm || assign(self, setup, program, ROLE_WARM_RUNS));
}

void process_runner_close(struct process_runner *self) {
    for (size_t i = 0; i < self->pool->size; i++) {
        if (self->busy[i]) {
            cancel(self, i);
            worker_wait(self->busy[i]);
        }
        worker_end_server(&self->pool->lanes[i].of_role[ROLE_WARM_RUNS]);
    }
    if (self->toolchain) {
        regfree(&self->last_words);
    }
    writer_release(&self->output);
}
