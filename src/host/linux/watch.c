#include "host/linux/watch.h"

#include "base/annotations.h"
#include "base/sizes.h"
#include "host/linux/file_usage.h"
#include "host/linux/process_tree.h"
#include "os/stopwatch.h"
#include "text/text_lines.h"

#include <errno.h>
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
enum { ROOM_TO_LINK = 32 * MEBIBYTE };

/* A busy machine slows a program down without making it idle, so each second of processor time
 * earns this many on the wall clock. */
static const double WORST_SLOWDOWN = 10;
static const double SHORT_SECONDS = 0.1;

struct watch {
    struct worker_memory *memory;
    const struct watched_child *child;
    struct allowance allowance;
    size_t file_cap;
    double started;
    size_t ticks;
    double earlier_seconds; /* a warm server's, before this run */
    struct process_usage peak;
    size_t stack;
    bool has_replied;
    bool has_met_full_disk;
};

static void collect_errors(struct worker_memory *memory, int errors) {
    if (memory->errors_length == sizeof memory->errors) {
        memcpy(memory->errors + KEPT_ERRORS, memory->errors + memory->errors_length - KEPT_ERRORS,
               KEPT_ERRORS);
        memory->errors_length = 2 * KEPT_ERRORS;
    }
    ssize_t count = read(errors, memory->errors + memory->errors_length,
                         sizeof memory->errors - memory->errors_length);
    memory->errors_length += count > 0 ? (size_t)count : 0;
}

static void collect_last_errors(struct worker_memory *memory, int errors) {
    struct pollfd pending = {errors, POLLIN, 0};
    while (poll(&pending, 1, 0) > 0) {
        collect_errors(memory, errors);
    }
}

static void raise_peak(struct process_usage *peak, struct process_usage now) {
    peak->seconds = now.seconds > peak->seconds ? now.seconds : peak->seconds;
    peak->memory = larger(peak->memory, now.memory);
    peak->processes = larger(peak->processes, now.processes);
}

static bool has_overrun_output(const struct watch *watch) {
    struct stat output;
    return fstat(watch->memory->output, &output) == 0 &&
           (size_t)output.st_size > watch->allowance.output;
}

/* `child` is 0 once the run is over. */
static bool has_overrun_files(struct watch *watch, pid_t child) {
    size_t bytes = bytes_in_files(watch->memory, child, watch->file_cap);
    watch->has_met_full_disk |= bytes != 0 && room_in(watch->memory->job.writable) == 0;
    return bytes > watch->file_cap;
}

/* Why the run must be stopped now; ENDED_BY_ITSELF if it may go on. A warm run is not cancelled
 * while it is short, since that would cost a new server. */
static enum ending inspect(struct watch *watch, double now) {
    const struct worker_memory *memory = watch->memory;
    const struct allowance *allowance = &watch->allowance;
    const pid_t child = watch->child->id;
    const bool is_warm = watch->child->replies >= 0;
    bool is_census = ++watch->ticks % TICKS_PER_CENSUS == 0 || is_warm;
    struct process_usage usage = is_census ? usage_of_family(child) : usage_of_process(child);
    if (is_warm && watch->ticks == 1) {
        watch->earlier_seconds = usage.seconds;
    }
    usage.seconds -= watch->earlier_seconds;
    raise_peak(&watch->peak, usage);
    if (usage.memory > allowance->memory / 2) {
        watch->stack = larger(watch->stack, stack_of_process(child));
    }
    if (has_overrun_output(watch)) {
        return STOPPED_FOR_OUTPUT;
    }
    if (watch->peak.processes > MOST_PROCESSES) {
        return STOPPED_FOR_PROCESSES;
    }
    if (is_census && has_overrun_files(watch, child)) {
        return STOPPED_FOR_FILES;
    }
    if (watch->peak.memory > allowance->memory) {
        return STOPPED_FOR_MEMORY;
    }
    if (watch->peak.seconds > allowance->seconds) {
        return STOPPED_FOR_TIME;
    }
    if (is_census && !usage.is_runnable &&
        now - watch->started > allowance->patience + WORST_SLOWDOWN * watch->peak.seconds &&
        !has_busy_thread(child)) {
        return STOPPED_IDLE;
    }
    return memory->is_cancelled && (!is_warm || watch->peak.seconds > SHORT_SECONDS)
               ? STOPPED_ON_REQUEST
               : ENDED_BY_ITSELF;
}

/* Leaves the child unreaped, so that its number still names its process group and no other. */
static bool has_ended(const struct watched_child *child, struct run *run) {
    struct signalfd_siginfo ignored;
    siginfo_t end = {0};
    if (read(child->signals, &ignored, sizeof ignored) <= 0 ||
        waitid(P_PID, (id_t)child->id, &end, WEXITED | WNOHANG | WNOWAIT) != 0 || end.si_pid == 0) {
        return false;
    }
    *(end.si_code == CLD_EXITED ? &run->exit_status : &run->signal) = end.si_status;
    return true;
}

static enum ending follow(struct watch *watch, struct run *run) {
    const struct watched_child *child = watch->child;
    struct pollfd events[] = {
        {child->errors, POLLIN, 0}, {child->replies, POLLIN, 0}, {child->signals, POLLIN, 0}};
    double inspected = watch->started;
    enum ending ending = ENDED_BY_ITSELF;
    while (ending == ENDED_BY_ITSELF) {
        poll(events, COUNT_OF(events), TICK_MILLISECONDS);
        if (events[0].revents != 0) {
            collect_errors(watch->memory, child->errors);
        }
        unsigned char reply = 0;
        watch->has_replied = events[1].revents != 0 && read(child->replies, &reply, 1) == 1;
        run->exit_status = reply;
        if (watch->has_replied || (events[2].revents != 0 && has_ended(child, run))) {
            break;
        }
        double now = seconds_now();
        if (now - inspected >= TICK_MILLISECONDS / 1e3) {
            inspected = now;
            ending = inspect(watch, now);
        }
    }
    /* It may have ended while the worker itself was waiting for a core. */
    return ending == STOPPED_IDLE && has_ended(child, run) ? ENDED_BY_ITSELF : ending;
}

/* Of a run that failed. A compiler removes what it could not finish, which leaves room again, and a
 * linker that maps its output may die without a word. Nor would the word alone do, since a program
 * can say anything. */
static bool blames_disk(const struct watch *watch) {
    const struct worker_memory *memory = watch->memory;
    const size_t room = room_in(memory->job.writable);
    const struct text said = {memory->errors, memory->errors_length};
    /* The first letter varies in case. */
    if (text_after(said, "o space left on device").bytes ||
        text_after(said, "isk quota exceeded").bytes) {
        return room < watch->file_cap;
    }
    return memory->job.channel == CHANNEL_NONE && room < ROOM_TO_LINK;
}

/* A run can fill its files and end between two censuses. */
static void inspect_files_at_end(struct watch *watch, struct run *run) {
    if (run->ending == ENDED_BY_ITSELF &&
        (has_overrun_files(watch, 0) || (run->signal == SIGXFSZ && !has_overrun_output(watch)))) {
        run->ending = STOPPED_FOR_FILES;
    }
    if (run->ending != STOPPED_FOR_FILES &&
        (watch->has_met_full_disk || (!run_succeeded(run) && blames_disk(watch)))) {
        watch->memory->fault = (struct host_fault){"write", ENOSPC};
    }
}

struct run watch_run(struct worker_memory *memory, struct watched_child *child,
                     struct allowance allowance, size_t file_cap) {
    struct watch watch = {memory, child, allowance, file_cap, .started = seconds_now()};
    struct run run = {0};
    run.ending = follow(&watch, &run);
    run.wall_seconds = seconds_now() - watch.started;
    if (!watch.has_replied) {
        struct process_usage total = end_family(child->id);
        child->id = 0;
        if (child->replies < 0) {
            raise_peak(&watch.peak, total);
            collect_last_errors(memory, child->errors);
        }
    }
    inspect_files_at_end(&watch, &run);
    run.seconds = watch.peak.seconds;
    run.memory = watch.peak.memory;
    run.stack = watch.stack;
    return run;
}
