#include "judge/screening.h"

#include "base/sizes.h"
#include "os/stopwatch.h"

#include <pthread.h>
#include <signal.h>

enum { MOST_RERUNS = 2 };

struct worker {
    struct team *team;
    const struct runner *runner;
    size_t number; /* of its latest case */
    bool is_running;
    bool wants_quiet;
    pthread_t thread;
    bool is_started;
};

/* The lock guards everything from `finding` down, and the workers' numbers and states. */
struct team {
    const struct judging *judging;
    const struct program *program;
    const struct screening *screening;
    struct worker workers[MOST_CORES];
    pthread_mutex_t lock;
    pthread_cond_t change; /* of a worker's state */
    struct finding *finding;
    size_t drawn;
    enum draw last_draw;
    struct run fault;
};

static bool may_draw(const struct team *team) {
    return team->last_draw != DRAW_NONE_LEFT && team->last_draw != DRAW_FAULT &&
           !team->finding->has_failure && !team->fault.failed_step &&
           seconds_now() < team->screening->last_draw;
}

static bool is_quiet_wanted(const struct team *team) {
    for (size_t i = 0; i < team->judging->crew.size; i++) {
        if (team->workers[i].wants_quiet) {
            return true;
        }
    }
    return false;
}

static bool draw_case(struct worker *worker, struct trial *trial) {
    struct team *team = worker->team;
    while (is_quiet_wanted(team)) {
        pthread_cond_wait(&team->change, &team->lock);
    }
    while (may_draw(team)) {
        team->last_draw = team->screening->draw(team->screening->source, trial);
        if (team->last_draw == DRAW_READY) {
            worker->number = team->drawn++;
            return true;
        }
    }
    return false;
}

static void record_failure(struct team *team, size_t number, struct trial *trial) {
    team->finding->has_failure = true;
    team->finding->failure_number = number;
    trial_swap(&team->finding->failure, trial);
    for (size_t i = 0; i < team->judging->crew.size; i++) {
        if (team->workers[i].number > number) {
            runner_give_up_at(team->workers[i].runner, 0);
        }
    }
}

static void record_verdict(struct team *team, size_t number, struct trial *trial) {
    const struct screening *screening = team->screening;
    struct finding *finding = team->finding;
    finding->cases++;
    finding->peak_memory = larger(finding->peak_memory, trial->run.memory);
    if (trial->run.seconds > finding->peak_seconds) {
        finding->peak_seconds = trial->run.seconds;
    }
    if (screening->is_failure ? screening->is_failure(screening->source, trial->verdict)
                              : trial->verdict != VERDICT_AC) {
        record_failure(team, number, trial);
    } else if (screening->listener.hear) {
        screening->listener.hear(screening->listener.context, finding->cases);
    }
}

static bool is_superseded(const struct team *team, size_t number) {
    return team->finding->has_failure && number > team->finding->failure_number;
}

static void record(struct team *team, size_t number, struct trial *trial) {
    struct finding *finding = team->finding;
    if (is_superseded(team, number)) {
        return;
    }
    if (trial->run.failed_step) {
        team->fault = trial->run;
    } else if (trial->run.ending != STOPPED_ON_REQUEST) {
        record_verdict(team, number, trial);
    } else if (trial->run.wall_seconds > finding->unfinished_seconds) {
        finding->unfinished = trial->origin;
        finding->unfinished_seconds = trial->run.wall_seconds;
    }
}

static void hold(struct worker *worker, struct trial *trial) {
    struct team *team = worker->team;
    worker->is_running = true;
    pthread_mutex_unlock(&team->lock);
    trial_hold(trial, team->judging->problem, team->program, worker->runner);
    pthread_mutex_lock(&team->lock);
    worker->is_running = false;
}

/* Earlier cases go first, since a failure among them makes the later ones moot. */
static bool has_the_floor(const struct worker *worker) {
    const struct team *team = worker->team;
    for (size_t i = 0; i < team->judging->crew.size; i++) {
        const struct worker *other = &team->workers[i];
        if (other->is_running || (other->wants_quiet && other->number < worker->number)) {
            return false;
        }
    }
    return true;
}

/* A run that ended by itself was barely over, which noise alone can explain. */
static bool is_doubtful(const struct trial *trial, bool had_company) {
    return trial_has_verdict(trial) && trial->verdict == VERDICT_TLE &&
           (trial->run.ending == ENDED_BY_ITSELF ||
            (had_company && trial->run.ending == STOPPED_FOR_TIME));
}

/* A rerun that the deadline cuts short leaves the verdict as it was. */
static void rerun_alone(struct worker *worker, struct trial *trial) {
    struct team *team = worker->team;
    worker->wants_quiet = true;
    pthread_cond_broadcast(&team->change);
    while (!has_the_floor(worker)) {
        pthread_cond_wait(&team->change, &team->lock);
    }
    struct trial again = {.origin = trial->origin};
    write_bytes(&again.input, trial->input.buffer, trial->input.length);
    bool goes_on = !is_superseded(team, worker->number);
    for (int reruns = 0; reruns < MOST_RERUNS && goes_on; reruns++) {
        hold(worker, &again);
        if (again.run.ending != STOPPED_ON_REQUEST) {
            trial_swap(trial, &again);
        }
        goes_on = trial_has_verdict(&again) && is_doubtful(trial, false);
    }
    trial_release(&again);
    worker->wants_quiet = false;
}

static void *work(void *context) {
    struct worker *worker = context;
    struct team *team = worker->team;
    struct trial trial = {0};
    pthread_mutex_lock(&team->lock);
    while (draw_case(worker, &trial)) {
        hold(worker, &trial);
        if (is_doubtful(&trial, team->judging->crew.size > 1 && team->drawn > 1)) {
            rerun_alone(worker, &trial);
        }
        record(team, worker->number, &trial);
        pthread_cond_broadcast(&team->change);
    }
    pthread_mutex_unlock(&team->lock);
    trial_release(&trial);
    return NULL;
}

/* The caller is the first worker, and the only one to take signals: the handler for Ctrl-C then
 * holds up the one thread that could report the runners' end as a fault. A thread that cannot start
 * only costs speed. */
static void work_together(struct team *team, size_t count) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    for (struct worker *worker = team->workers + 1; worker < team->workers + count; worker++) {
        worker->is_started = pthread_create(&worker->thread, NULL, work, worker) == 0;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    work(&team->workers[0]);
    for (size_t i = 1; i < count; i++) {
        if (team->workers[i].is_started) {
            pthread_join(team->workers[i].thread, NULL);
        }
    }
}

enum exit_status screen_cases(const struct judging *judging, const struct program *program,
                              const struct screening *screening, struct finding *finding) {
    trial_release(&finding->failure);
    *finding = (struct finding){0};
    struct team team = {.judging = judging,
                        .program = program,
                        .screening = screening,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .change = PTHREAD_COND_INITIALIZER,
                        .finding = finding};
    for (size_t i = 0; i < MOST_CORES; i++) {
        team.workers[i] = (struct worker){.team = &team, .runner = &judging->crew.runners[i]};
    }
    for (size_t i = 0; i < judging->crew.size; i++) {
        runner_give_up_at(&judging->crew.runners[i], screening->deadline);
    }
    work_together(&team, judging->crew.size);
    if (team.fault.failed_step) {
        return report_run_fault(&team.fault, program->name);
    }
    finding->is_complete =
        !finding->has_failure && team.last_draw == DRAW_NONE_LEFT && finding->cases == team.drawn;
    if (finding->has_failure) {
        finding->cases = finding->failure_number + 1;
    }
    return team.last_draw == DRAW_FAULT ? EXIT_FAULT : EXIT_DONE;
}
