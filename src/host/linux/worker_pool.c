#include "host/linux/worker_pool.h"

#include "base/sizes.h"
#include "host/linux/call_guard.h"
#include "host/linux/file_guard.h"
#include "host/linux/process_tree.h"
#include "host/linux/worker_loop.h"
#include "memory/must.h"
#include "os/scratch.h"
#include "os/terminal.h"
#include "text/language.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const int PARTING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* Static, because a signal handler needs them. The keeper goes when the lifeline is closed. */
static volatile sig_atomic_t keeper;
static volatile sig_atomic_t lifeline = -1;

static void dismiss_keeper(void) {
    int line = lifeline;
    lifeline = -1;
    close(line);
    if (keeper > 0) {
        TEMP_FAILURE_RETRY(waitpid(keeper, NULL, 0));
    }
    keeper = 0;
}

static void leave_on_signal(int number) {
    dismiss_keeper();
    signal(number, SIG_DFL);
    raise(number);
}

/* A signal that is ignored, as under nohup, stays so. */
static void catch_parting_signals(void) {
    struct sigaction action = {.sa_handler = leave_on_signal};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(PARTING_SIGNALS); i++) {
        struct sigaction before;
        if (sigaction(PARTING_SIGNALS[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(PARTING_SIGNALS[i], &action, NULL);
        }
    }
}

static struct worker *worker_at(struct worker_pool *pool, size_t index) {
    return &pool->lanes[index / pool->roles].of_role[index % pool->roles];
}

/* puri sees that a worker has died only if nobody else holds that worker's end of the line. */
static void close_far_lines(struct worker_pool *pool, const struct worker *spared) {
    for (size_t i = 0; i < pool->roles * pool->size; i++) {
        if (worker_at(pool, i) != spared) {
            close(worker_at(pool, i)->far_line);
            worker_at(pool, i)->far_line = -1;
        }
    }
}

/* In a session of its own, no program has a terminal to reach, and Ctrl-C comes to puri alone. */
static _Noreturn void keep(struct worker_pool *pool, struct guards guards, int far_lifeline) {
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++) {
        dup2(nothing, standard);
    }
    for (size_t i = 0; i < pool->roles * pool->size; i++) {
        if (fork() == 0) {
            close_far_lines(pool, worker_at(pool, i));
            serve_requests(worker_at(pool, i)->memory, worker_at(pool, i)->far_line,
                           (enum role)(i % pool->roles), guards);
        }
    }
    close_far_lines(pool, NULL);
    char byte = 0;
    TEMP_FAILURE_RETRY(read(far_lifeline, &byte, 1));
    end_descendants();
    scratch_remove(pool->scratch);
    _exit(0);
}

static bool fork_keeper(struct worker_pool *pool, struct guards guards) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return false;
    }
    pid_t child = fork();
    if (child == 0) {
        close(ends[1]);
        keep(pool, guards, ends[0]);
    }
    keeper = child;
    lifeline = ends[1];
    close(ends[0]);
    close_far_lines(pool, NULL);
    return child > 0;
}

static struct guards survey_guards(void) {
    struct guards guards = {.landlock = file_guard_version(), .has_seccomp = call_guard_exists()};
    if (guards.landlock == 0) {
        complain("%s", tr("this kernel lacks Landlock, so programs can read and write your files "
                          "and see your processes"));
    }
    if (!guards.has_seccomp) {
        complain("%s", tr("this kernel lacks seccomp filters, so programs can use the network and "
                          "change the modes of your files"));
    }
    if (!guards.has_seccomp && guards.landlock < LANDLOCK_WITH_SIGNALS) {
        complain("%s", tr("nothing in this kernel keeps programs from signalling your processes"));
    }
    return guards;
}

static void warn_of_small_stack(void) {
    enum { AMPLE_MEGABYTES = 512 };
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_max / MEBIBYTE < AMPLE_MEGABYTES) {
        complain(tr("ulimit holds the stack to %llu MB, so deep recursion may crash here and pass "
                    "on a judge"),
                 (unsigned long long)(stack.rlim_max / MEBIBYTE));
    }
}

static size_t count_cores(void) {
    cpu_set_t cores;
    bool is_known = sched_getaffinity(0, sizeof cores, &cores) == 0;
    return is_known ? smaller((size_t)CPU_COUNT(&cores), MOST_LANES) : 1;
}

/* Keeps our descriptors off the numbers that a program's streams are about to take. */
static void occupy_low_descriptors(void) {
    int descriptor = 0;
    do {
        descriptor = open("/dev/null", O_RDONLY | O_CLOEXEC);
    } while (descriptor >= 0 && descriptor <= LAST_DESCRIPTOR);
    close(descriptor);
}

static bool make_scratch(struct worker_pool *pool) {
    const char *temporary = getenv("TMPDIR");
    temporary = temporary && temporary[0] != '\0' ? temporary : "/tmp";
    char place[PATH_MAX];
    pool->scratch = realpath(temporary, place)
                        ? mkdtemp(must_format(&pool->arena, "%s/puri-XXXXXX", place))
                        : NULL;
    if (!pool->scratch) {
        complain(tr("cannot make a scratch folder in %s: %s"), temporary, system_reason(errno));
    }
    return pool->scratch != NULL;
}

static bool assemble(struct worker_pool *pool, struct guards guards) {
    bool is_open = true;
    for (size_t i = 0; is_open && i < pool->roles * pool->size; i++) {
        is_open = worker_open(worker_at(pool, i));
    }
    if (!is_open || !fork_keeper(pool, guards)) {
        complain(tr("cannot start the workers: %s"), system_reason(errno));
        rmdir(pool->scratch);
        return false;
    }
    for (size_t i = 0; is_open && i < pool->size; i++) {
        pool->lanes[i].folder = pool_make_folder(pool, "case", i);
        is_open = pool->lanes[i].folder != NULL;
    }
    return is_open;
}

enum exit_status pool_start(struct worker_pool *pool, bool is_guarded, bool with_helpers) {
    *pool = (struct worker_pool){.size = count_cores(),
                                 .roles = with_helpers ? ROLE_COUNT : ROLE_COLD_REFERENCE};
    if (!can_see_processes()) {
        complain("%s", tr("cannot watch programs: /proc is not mounted"));
        return EXIT_FAULT;
    }
    struct guards guards = is_guarded ? survey_guards() : (struct guards){0};
    guards.drops_privileges = is_guarded;
    warn_of_small_stack();
    occupy_low_descriptors();
    signal(SIGCHLD, SIG_DFL);

    /* The keeper inherits this mask and keeps it, so that only SIGKILL can cut its work short. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    bool is_started = make_scratch(pool) && assemble(pool, guards);
    catch_parting_signals();
    sigprocmask(SIG_SETMASK, &before, NULL);
    return is_started ? EXIT_DONE : EXIT_FAULT;
}

void pool_stop(struct worker_pool *pool) {
    dismiss_keeper();
    for (size_t i = 0; i < pool->roles * pool->size; i++) {
        worker_close(worker_at(pool, i));
    }
    arena_release(&pool->arena);
}

const char *pool_make_folder(struct worker_pool *pool, const char *purpose, size_t number) {
    const char *path = must_format(&pool->arena, "%s/%s-%zu", pool->scratch, purpose, number);
    if (mkdir(path, S_IRWXU) != 0) {
        complain(tr("cannot make a scratch folder in %s: %s"), pool->scratch, system_reason(errno));
        return NULL;
    }
    return path;
}
