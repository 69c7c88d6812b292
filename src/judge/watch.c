#include "judge/watch.h"

#include "base/sizes.h"
#include "judge/process_tree.h"
#include "os/stopwatch.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Most runs end before the first tick. Finding a program's other processes means a search
 * through /proc, so that is done only now and then. */
enum { TICK_MILLISECONDS = 10, TICKS_PER_CENSUS = 5 };

/* A busy machine slows a program down without making it idle, so each second of processor time
 * earns this many on the wall clock. */
static const double WORST_SLOWDOWN = 10;

struct watch {
    struct desk *desk;
    pid_t child;
    double started;
    size_t ticks;
    struct usage peak;
};

static void collect_errors(struct desk *desk, int errors) {
    if (desk->errors_length == sizeof desk->errors) {
        memcpy(desk->errors + KEPT_ERRORS, desk->errors + desk->errors_length - KEPT_ERRORS,
               KEPT_ERRORS);
        desk->errors_length = 2 * KEPT_ERRORS;
    }
    ssize_t count =
        read(errors, desk->errors + desk->errors_length, sizeof desk->errors - desk->errors_length);
    desk->errors_length += count > 0 ? (size_t)count : 0;
}

static void collect_last_errors(struct desk *desk, int errors) {
    struct pollfd pending = {errors, POLLIN, 0};
    while (poll(&pending, 1, 0) > 0) {
        collect_errors(desk, errors);
    }
}

static void raise_peak(struct usage *peak, struct usage now) {
    peak->seconds = now.seconds > peak->seconds ? now.seconds : peak->seconds;
    peak->memory = larger(peak->memory, now.memory);
    peak->processes = larger(peak->processes, now.processes);
}

/* Why the run must be stopped now; ENDED_BY_ITSELF if it may go on. */
static enum ending inspect(struct watch *watch, double now) {
    const struct desk *desk = watch->desk;
    bool is_census = ++watch->ticks % TICKS_PER_CENSUS == 0;
    struct usage usage = is_census ? usage_of_family(watch->child) : usage_of_process(watch->child);
    raise_peak(&watch->peak, usage);
    struct stat output;
    if (fstat(desk->output, &output) == 0 && (size_t)output.st_size > desk->output_allowance) {
        return STOPPED_FOR_OUTPUT;
    }
    if (watch->peak.processes > MOST_PROCESSES) {
        return STOPPED_FOR_PROCESSES;
    }
    if (watch->peak.memory > desk->job.memory) {
        return STOPPED_FOR_MEMORY;
    }
    if (watch->peak.seconds > desk->job.seconds) {
        return STOPPED_FOR_TIME;
    }
    if (is_census && !usage.is_runnable &&
        now - watch->started > desk->job.patience + WORST_SLOWDOWN * watch->peak.seconds) {
        return STOPPED_IDLE;
    }
    return now > desk->give_up_at ? STOPPED_ON_REQUEST : ENDED_BY_ITSELF;
}

/* Leaves the child unreaped, so that its number still names its process group and no other. */
static bool has_ended(pid_t child, int child_signals, siginfo_t *end) {
    struct signalfd_siginfo ignored;
    return read(child_signals, &ignored, sizeof ignored) > 0 &&
           waitid(P_PID, (id_t)child, end, WEXITED | WNOHANG | WNOWAIT) == 0 && end->si_pid != 0;
}

static enum ending follow(struct watch *watch, int errors, int child_signals, siginfo_t *end) {
    struct pollfd events[] = {{errors, POLLIN, 0}, {child_signals, POLLIN, 0}};
    double inspected = watch->started;
    enum ending ending = ENDED_BY_ITSELF;
    while (ending == ENDED_BY_ITSELF) {
        poll(events, 2, TICK_MILLISECONDS);
        if (events[0].revents != 0) {
            collect_errors(watch->desk, errors);
        }
        if (events[1].revents != 0 && has_ended(watch->child, child_signals, end)) {
            break;
        }
        double now = seconds_now();
        if (now - inspected >= TICK_MILLISECONDS / 1e3) {
            inspected = now;
            ending = inspect(watch, now);
        }
    }
    /* It may have ended while the runner itself was waiting for a core. */
    return ending == STOPPED_IDLE && has_ended(watch->child, child_signals, end) ? ENDED_BY_ITSELF
                                                                                 : ending;
}

struct run watch_run(struct desk *desk, pid_t child, int errors, int child_signals) {
    struct watch watch = {.desk = desk, .child = child, .started = seconds_now()};
    siginfo_t end = {0};
    struct run run = {.ending = follow(&watch, errors, child_signals, &end)};
    run.wall_seconds = seconds_now() - watch.started;
    if (run.ending == ENDED_BY_ITSELF) {
        *(end.si_code == CLD_EXITED ? &run.exit_status : &run.signal) = end.si_status;
    }
    raise_peak(&watch.peak, end_family(child));
    collect_last_errors(desk, errors);
    run.seconds = watch.peak.seconds;
    run.memory = watch.peak.memory;
    return run;
}
