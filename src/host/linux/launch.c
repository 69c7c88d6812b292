#include "host/linux/launch.h"

#include "base/annotations.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <unistd.h>

enum { CHILD_STACK_SIZE = 1 << 16 };

struct resource_limit {
    unsigned resource;
    struct rlimit limit;
};

/* The child borrows the worker's memory until it executes, so all is worked out beforehand, and it
 * makes nothing but system calls. */
struct briefing {
    struct launch *plan;
    struct resource_limit limits[3];
    sigset_t no_signals;
};

static struct resource_limit nearest_limit(unsigned resource, rlim_t wanted) {
    struct rlimit now;
    if (getrlimit(resource, &now) == 0 && now.rlim_max < wanted) {
        wanted = now.rlim_max;
    }
    return (struct resource_limit){resource, {wanted, wanted}};
}

void limit_resource(unsigned resource, rlim_t wanted) {
    struct resource_limit nearest = nearest_limit(resource, wanted);
    setrlimit(resource, &nearest.limit);
}

/* Returns only after a failure, with the name of the step. */
static const char *become_program(const struct briefing *briefing) {
    const struct launch *plan = briefing->plan;
    for (int i = 0; i <= LAST_DESCRIPTOR; i++) {
        if (plan->streams[i] >= 0 && dup2(plan->streams[i], i) < 0) {
            return "dup2";
        }
    }
    for (size_t i = 0; i < COUNT_OF(briefing->limits); i++) {
        if (setrlimit(briefing->limits[i].resource, &briefing->limits[i].limit) != 0) {
            return "setrlimit";
        }
    }
    if (setpgid(0, 0) != 0 || sigprocmask(SIG_SETMASK, &briefing->no_signals, NULL) != 0) {
        return "setpgid";
    }
    if (chdir(plan->job->working_folder) != 0) {
        return "chdir";
    }
    if (plan->file_guard && !file_guard_enter(plan->file_guard)) {
        return "Landlock";
    }
    if (plan->signal_guard && !signal_guard_enter(plan->signal_guard)) {
        return "seccomp";
    }
    execve(plan->job->words[0], (char *const *)plan->job->words,
           (char *const *)plan->job->environment);
    return "execve";
}

static int start_child(void *context) {
    const struct briefing *briefing = context;
    const char *step = become_program(briefing);
    briefing->plan->fault = (struct host_fault){step, errno};
    return 1;
}

pid_t launch(struct launch *plan) {
    /* Address space is not limited: that would turn an overrun into a crash, and stop the JVM. */
    struct briefing briefing = {.plan = plan,
                                .limits = {nearest_limit(RLIMIT_STACK, plan->job->stack),
                                           nearest_limit(RLIMIT_CPU, plan->seconds),
                                           nearest_limit(RLIMIT_FSIZE, plan->file_size)}};
    sigemptyset(&briefing.no_signals);
    _Alignas(max_align_t) char stack[CHILD_STACK_SIZE];
    pid_t child =
        clone(start_child, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD, &briefing);
    if (child < 0) {
        plan->fault = (struct host_fault){"clone", errno};
    }
    return child;
}
