#include "judge/runner_loop.h"

#include "judge/call_guard.h"
#include "judge/file_guard.h"
#include "judge/process_tree.h"
#include "judge/watch.h"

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

enum { SPARE_TASKS = 1024 };

struct service {
    struct desk *desk;
    struct guards guards;
    int child_signals;
    int nothing; /* /dev/null */
    int ruleset; /* for job number `ruleset_job`, or -1 */
    size_t ruleset_job;
    struct signal_guard signal_guard;
};

static struct run fault_in(const char *step) {
    return (struct run){.failed_step = step, .failure = errno};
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
static struct run settle_in(struct service *service) {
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
    if (guards->has_seccomp && !call_guard_install(guards->landlock, guards->is_for_building)) {
        return fault_in("seccomp");
    }
    if (needs_signal_guard(guards) && !signal_guard_make(&service->signal_guard)) {
        return fault_in("seccomp");
    }
    return (struct run){0};
}

static bool refresh_ruleset(struct service *service) {
    if (service->guards.landlock == 0 || service->ruleset_job == service->desk->job_number) {
        return true;
    }
    close(service->ruleset);
    service->ruleset = file_guard_make(service->guards.landlock, &service->desk->job);
    service->ruleset_job = service->ruleset >= 0 ? service->desk->job_number : 0;
    return service->ruleset >= 0;
}

/* The last program shared these open files, and may have left them in any state. */
static bool rewind_file(int descriptor) {
    return fcntl(descriptor, F_SETFL, 0) == 0 && lseek(descriptor, 0, SEEK_SET) == 0;
}

static struct run run_once(struct service *service) {
    struct desk *desk = service->desk;
    desk->errors_length = 0;
    if (!refresh_ruleset(service)) {
        return fault_in("Landlock");
    }
    int errors[2];
    if (ftruncate(desk->output, 0) != 0 || !rewind_file(desk->output) ||
        !rewind_file(desk->input) || pipe2(errors, O_CLOEXEC) != 0) {
        return fault_in("open");
    }
    const int outputs[] = {[CHANNEL_STANDARD] = desk->output,
                           [CHANNEL_RETURNED] = service->nothing,
                           [CHANNEL_NONE] = errors[1]};
    int returned = desk->job.channel == CHANNEL_RETURNED ? desk->output : -1;
    struct launch plan = {.job = &desk->job,
                          .streams = {desk->input, outputs[desk->job.channel], errors[1], returned},
                          .ruleset = service->ruleset,
                          .signal_guard =
                              needs_signal_guard(&service->guards) ? &service->signal_guard : NULL};
    pid_t child = launch(&plan);
    /* The pipe stays open here until the end, so that its hang-up never costs a wake-up. */
    struct run run =
        child > 0 ? watch_run(desk, child, errors[0], service->child_signals) : (struct run){0};
    run.failed_step = plan.failed_step;
    run.failure = plan.failure;
    close(errors[0]);
    close(errors[1]);
    return run;
}

_Noreturn void serve_runs(struct desk *desk, int line, struct guards guards) {
    struct service service = {.desk = desk, .guards = guards, .ruleset = -1};
    const struct run settled = settle_in(&service);
    char byte = 0;
    while (read(line, &byte, 1) == 1) {
        desk->run = settled.failed_step ? settled : run_once(&service);
        send(line, &byte, 1, MSG_NOSIGNAL);
    }
    _exit(0);
}
