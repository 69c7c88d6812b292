#include "host/linux/worker_loop.h"

#include "host/linux/call_guard.h"
#include "host/linux/file_guard.h"
#include "host/linux/own_facts.h"
#include "host/linux/process_tree.h"
#include "host/linux/watch.h"
#include "host/linux/watched_input.h"
#include "os/stopwatch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The watch stops a program long before the kernel's limit on time, which is only a backstop. */
enum { SPARE_TASKS = 1024, SPARE_SECONDS = 5, SERVER_START_SECONDS = 10 };
enum { BUILD_FILE_MEGABYTES = 2000 };

static const double SECONDS_BETWEEN_CENSUSES = 0.05;

struct service {
    struct worker_memory *memory;
    enum role role;
    struct guards guards;
    size_t file_cap; /* the bytes that all the files of a run may take */
    int child_signals;
    int nothing; /* /dev/null */
    struct file_guard file_guard;
    struct signal_guard signal_guard;
    bool serves_own_facts; /* which slows every open down, so it waits until it is needed */

    struct watched_child server; /* its id is 0 while there is none */
    int requests[2];
    int replies[2];
    double last_census;
};

static struct host_fault fault_in(const char *step) {
    return (struct host_fault){step, errno};
}

/* Whatever the user's shell left open is not the program's to use. */
static bool close_all_on_exec(void) {
    DIR *descriptors = opendir("/proc/self/fd");
    if (!descriptors) {
        return false;
    }
    for (const struct dirent *entry; (entry = readdir(descriptors));) {
        int descriptor = (int)strtol(entry->d_name, NULL, 10);
        if (descriptor > STDERR_FILENO) {
            fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        }
    }
    closedir(descriptors);
    return true;
}

/* Root keeps only the right to pass through other users' folders, which Landlock then bounds. */
static bool drop_privileges(void) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct held[_LINUX_CAPABILITY_U32S_3] = {{0}};
    if (syscall(SYS_capget, &header, held) != 0) {
        return false;
    }
    uint32_t kept = held[0].permitted & (1U << CAP_DAC_READ_SEARCH);
    struct __user_cap_data_struct wanted[_LINUX_CAPABILITY_U32S_3] = {{kept, kept, 0}};
    return syscall(SYS_capset, &header, wanted) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

static bool needs_signal_guard(const struct guards *guards) {
    return guards->has_seccomp && guards->landlock < LANDLOCK_WITH_SIGNALS;
}

/* All that every program inherits is set once, here, which keeps each start cheap. */
static struct host_fault settle_in(struct service *service) {
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    /* With fixed addresses, a program that reads stray memory behaves the same on every run. */
    personality(ADDR_NO_RANDOMIZE);
    limit_resource(RLIMIT_CORE, 1); /* unlike 0, this also keeps crash reporters away */
    limit_resource(RLIMIT_NPROC, count_system_tasks() + SPARE_TASKS);
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    service->child_signals = signalfd(-1, &children, SFD_CLOEXEC | SFD_NONBLOCK);
    service->nothing = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (service->child_signals < 0 || service->nothing < 0 || !close_all_on_exec()) {
        return fault_in("open");
    }
    const struct guards *guards = &service->guards;
    if (prctl(PR_SET_CHILD_SUBREAPER, 1) != 0 || (guards->drops_privileges && !drop_privileges())) {
        return fault_in("prctl");
    }
    if (guards->has_seccomp &&
        !call_guard_install(guards->landlock, service->role == ROLE_BUILDS)) {
        return fault_in("seccomp");
    }
    if (needs_signal_guard(guards) && !signal_guard_make(&service->signal_guard)) {
        return fault_in("seccomp");
    }
    return (struct host_fault){0};
}

/* The last program shared these open files, and may have left them in any state. */
static bool rewind_file(int descriptor) {
    return fcntl(descriptor, F_SETFL, 0) == 0 && lseek(descriptor, 0, SEEK_SET) == 0;
}

/* The child is 0 if there is none to be reaped. */
static pid_t start_job(struct service *service, int input, int errors) {
    struct worker_memory *memory = service->memory;
    const bool is_warm = is_warm_role(service->role);
    const int output = memory->allowance.output != 0 ? memory->output : service->nothing;
    const int outputs[] = {[CHANNEL_STANDARD] = output,
                           [CHANNEL_RETURNED] = service->nothing,
                           [CHANNEL_PRINTED] = output,
                           [CHANNEL_NONE] = errors};
    const int returns[] = {[CHANNEL_STANDARD] = -1,
                           [CHANNEL_RETURNED] = output,
                           [CHANNEL_PRINTED] = service->nothing,
                           [CHANNEL_NONE] = -1};
    struct launch plan = {
        .job = &memory->job,
        .streams = {input, outputs[memory->job.channel], errors, returns[memory->job.channel],
                    is_warm ? service->requests[0] : -1, is_warm ? service->replies[1] : -1},
        .file_guard = service->guards.landlock != 0 ? &service->file_guard : NULL,
        .signal_guard = needs_signal_guard(&service->guards) ? &service->signal_guard : NULL,
        .seconds = is_warm ? RLIM_INFINITY : (rlim_t)memory->allowance.seconds + SPARE_SECONDS,
        .file_size = service->file_cap + MEBIBYTE};
    if (plan.file_guard &&
        !file_guard_prepare(&service->file_guard, &memory->job, memory->job_number)) {
        memory->fault = fault_in("Landlock");
        return 0;
    }
    if (plan.file_guard && memory->job.may_be_wrapper && !service->serves_own_facts) {
        service->serves_own_facts = true;
        serve_own_facts();
    }
    pid_t child = launch(&plan);
    memory->fault = plan.fault;
    return child > 0 ? child : 0;
}

/* Both ends of a pipe stay open here until the end, so that its hang-up never costs a wake-up. */
static void close_pipe(int ends[2]) {
    close(ends[0]);
    close(ends[1]);
    ends[0] = ends[1] = -1;
}

static void run_cold(struct service *service) {
    struct worker_memory *memory = service->memory;
    int errors[2];
    if (pipe2(errors, O_CLOEXEC) != 0) {
        memory->fault = fault_in("pipe");
        return;
    }
    size_t place = memory->allowance.watched_at;
    int watched = place != 0 ? watched_input_open(memory->input, place) : -1;
    struct watched_child child = {
        start_job(service, watched >= 0 ? watched : memory->input, errors[1]),
        service->child_signals, errors[0], -1};
    if (child.id != 0) {
        memory->run = watch_run(memory, &child, memory->allowance, service->file_cap);
    }
    memory->run.unread = watched >= 0 ? watched_input_close(watched) : 0;
    close_pipe(errors);
}

static void end_server(struct service *service) {
    if (service->server.id != 0) {
        end_family(service->server.id);
        service->server.id = 0;
    }
}

/* If the server does not get ready, its own end stands as the run. */
static void start_server(struct service *service) {
    struct worker_memory *memory = service->memory;
    close_pipe(service->requests);
    close_pipe(service->replies);
    if (pipe2(service->requests, O_CLOEXEC) != 0 || pipe2(service->replies, O_CLOEXEC) != 0) {
        memory->fault = fault_in("pipe");
        return;
    }
    service->server = (struct watched_child){start_job(service, memory->input, service->nothing),
                                             service->child_signals, -1, service->replies[0]};
    if (service->server.id != 0) {
        struct allowance allowance = memory->allowance;
        allowance.seconds = allowance.patience = SERVER_START_SECONDS;
        memory->run = watch_run(memory, &service->server, allowance, service->file_cap);
    }
}

/* Nobody is shown a warm run's standard error. A server that has come to hold too much, or whose
 * cases have left a process behind, is ended. */
static void run_warm(struct service *service) {
    struct worker_memory *memory = service->memory;
    if (service->server.id == 0) {
        start_server(service);
    }
    if (service->server.id == 0 || write(service->requests[1], "", 1) != 1) {
        return;
    }
    memory->run = watch_run(memory, &service->server, memory->allowance, service->file_cap);
    if (service->server.id != 0 &&
        seconds_now() > service->last_census + SECONDS_BETWEEN_CENSUSES) {
        struct process_usage usage = usage_of_family(service->server.id);
        service->last_census = seconds_now();
        if (usage.processes != 1 || usage.memory > memory->allowance.memory) {
            end_server(service);
        }
    }
}

static void run_once(struct service *service) {
    struct worker_memory *memory = service->memory;
    memory->errors_length = 0;
    if (ftruncate(memory->output, 0) != 0 || !rewind_file(memory->output) ||
        !rewind_file(memory->input)) {
        memory->fault = fault_in("open");
    } else if (is_warm_role(service->role)) {
        run_warm(service);
    } else {
        run_cold(service);
    }
}

_Noreturn void serve_requests(struct worker_memory *memory, int line, enum role role,
                              struct guards guards) {
    struct service service = {
        .memory = memory,
        .role = role,
        .guards = guards,
        .file_cap =
            (size_t)(role == ROLE_BUILDS ? BUILD_FILE_MEGABYTES : FILE_MEGABYTES) * MEBIBYTE,
        .file_guard = file_guard_new(guards.landlock),
        .requests = {-1, -1},
        .replies = {-1, -1}};
    const struct host_fault settling = settle_in(&service);
    for (char request = 0; read(line, &request, 1) == 1; send(line, "", 1, MSG_NOSIGNAL)) {
        memory->fault = settling;
        if (request == REQUEST_END_SERVER) {
            end_server(&service);
        } else if (!settling.step) {
            run_once(&service);
        }
    }
    _exit(0);
}
