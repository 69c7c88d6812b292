#include "judge/crew.h"

#include "base/sizes.h"
#include "judge/call_guard.h"
#include "judge/file_guard.h"
#include "judge/process_tree.h"
#include "judge/runner_loop.h"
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

static struct runner *member(struct crew *crew, size_t index) {
    return index < crew->size ? &crew->runners[index] : &crew->builders[index - crew->size];
}

/* puri sees that a runner has died only if nobody else holds that runner's end of the line. */
static void close_far_lines(struct crew *crew, const struct runner *spared) {
    for (size_t i = 0; i < 2 * crew->size; i++) {
        if (member(crew, i) != spared) {
            close(member(crew, i)->far_line);
            member(crew, i)->far_line = -1;
        }
    }
}

/* In a session of its own, no program has a terminal to reach, and Ctrl-C comes to puri alone. */
static _Noreturn void keep(struct crew *crew, struct guards guards, int far_lifeline) {
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++) {
        dup2(nothing, standard);
    }
    for (size_t i = 0; i < 2 * crew->size; i++) {
        if (fork() == 0) {
            close_far_lines(crew, member(crew, i));
            guards.is_for_building = i >= crew->size;
            serve_runs(member(crew, i)->desk, member(crew, i)->far_line, guards);
        }
    }
    close_far_lines(crew, NULL);
    char byte = 0;
    TEMP_FAILURE_RETRY(read(far_lifeline, &byte, 1));
    end_descendants();
    scratch_remove(crew->scratch);
    _exit(0);
}

static bool fork_keeper(struct crew *crew, struct guards guards) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return false;
    }
    pid_t child = fork();
    if (child == 0) {
        close(ends[1]);
        keep(crew, guards, ends[0]);
    }
    keeper = child;
    lifeline = ends[1];
    close(ends[0]);
    close_far_lines(crew, NULL);
    return child > 0;
}

static struct guards survey_guards(void) {
    struct guards guards = {.landlock = file_guard_version(), .has_seccomp = call_guard_exists()};
    if (guards.landlock == 0) {
        complain("%s", tr("this kernel lacks Landlock, so programs can read and write your files"));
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
    return is_known ? smaller((size_t)CPU_COUNT(&cores), MOST_CORES) : 1;
}

/* Keeps our descriptors off the numbers that a program's streams are about to take. */
static void occupy_low_descriptors(void) {
    int descriptor = 0;
    do {
        descriptor = open("/dev/null", O_RDONLY | O_CLOEXEC);
    } while (descriptor >= 0 && descriptor <= RETURNED_DESCRIPTOR);
    close(descriptor);
}

static bool make_scratch(struct crew *crew) {
    const char *temporary = getenv("TMPDIR");
    temporary = temporary && temporary[0] != '\0' ? temporary : "/tmp";
    char place[PATH_MAX];
    crew->scratch = realpath(temporary, place)
                        ? mkdtemp(must_format(&crew->arena, "%s/puri-XXXXXX", place))
                        : NULL;
    if (!crew->scratch) {
        complain(tr("cannot make a scratch folder in %s: %s"), temporary, system_reason(errno));
    }
    return crew->scratch != NULL;
}

static bool assemble(struct crew *crew, struct guards guards) {
    bool is_open = true;
    for (size_t i = 0; is_open && i < 2 * crew->size; i++) {
        is_open = runner_open(member(crew, i));
    }
    if (!is_open || !fork_keeper(crew, guards)) {
        complain(tr("cannot start the runners: %s"), system_reason(errno));
        rmdir(crew->scratch);
        return false;
    }
    for (size_t i = 0; is_open && i < crew->size; i++) {
        crew->runners[i].folder = crew_make_folder(crew, "case", i);
        is_open = crew->runners[i].folder != NULL;
    }
    return is_open;
}

enum exit_status crew_start(struct crew *crew, bool is_guarded) {
    *crew = (struct crew){.size = count_cores()};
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
    bool is_started = make_scratch(crew) && assemble(crew, guards);
    catch_parting_signals();
    sigprocmask(SIG_SETMASK, &before, NULL);
    return is_started ? EXIT_DONE : EXIT_FAULT;
}

void crew_stop(struct crew *crew) {
    dismiss_keeper();
    for (size_t i = 0; i < 2 * crew->size; i++) {
        runner_close(member(crew, i));
    }
    arena_release(&crew->arena);
}

const char *crew_make_folder(struct crew *crew, const char *purpose, size_t number) {
    const char *path = must_format(&crew->arena, "%s/%s-%zu", crew->scratch, purpose, number);
    if (mkdir(path, S_IRWXU) != 0) {
        complain(tr("cannot make a scratch folder in %s: %s"), crew->scratch, system_reason(errno));
        return NULL;
    }
    return path;
}
