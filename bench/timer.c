/* Usage: timer INPUT OUTPUT COMMAND...
 *
 * Runs the command once, between two real files, and prints its wall-clock and CPU time in
 * microseconds and its peak resident memory in KiB. A child's peak starts from that of the process
 * that spawned it, which is why this small program does the spawning, and not Python. */
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { STACK_BYTES = 1 << 30, MOST_CPU_SECONDS = 120 };

static void require(int is_met, const char *what) {
    if (!is_met) {
        fprintf(stderr, "%s: %s\n", what, strerror(errno));
        exit(EXIT_FAILURE);
    }
}

/* The command inherits the limit. */
static void set_limit(unsigned resource, rlim_t wanted) {
    struct rlimit limit;
    require(getrlimit(resource, &limit) == 0, "getrlimit");
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    require(setrlimit(resource, &limit) == 0, "setrlimit");
}

static long long microseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

static long long microseconds_of(struct timeval time) {
    return time.tv_sec * 1000000LL + time.tv_usec;
}

static void redirect(posix_spawn_file_actions_t *actions, const char *path, int flags, int stream) {
    int descriptor = open(path, flags | O_CLOEXEC, 0666);
    require(descriptor >= 0, path);
    errno = posix_spawn_file_actions_adddup2(actions, descriptor, stream);
    require(errno == 0, path);
}

int main(int count, char **words) {
    if (count < 4) {
        fputs("usage: timer INPUT OUTPUT COMMAND...\n", stderr);
        return EXIT_FAILURE;
    }
    set_limit(RLIMIT_STACK, STACK_BYTES);
    set_limit(RLIMIT_CPU, MOST_CPU_SECONDS);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    redirect(&actions, words[1], O_RDONLY, STDIN_FILENO);
    redirect(&actions, words[2], O_WRONLY | O_CREAT | O_EXCL, STDOUT_FILENO);

    pid_t child = 0;
    int status = 0;
    struct rusage usage;
    long long start = microseconds_now();
    errno = posix_spawn(&child, words[3], &actions, NULL, words + 3, environ);
    require(errno == 0, words[3]);
    require(wait4(child, &status, 0, &usage) == child, "wait4");
    long long wall = microseconds_now() - start;

    if (WIFSIGNALED(status)) {
        fprintf(stderr, "%s\n", strsignal(WTERMSIG(status)));
    } else if (status != 0) {
        fprintf(stderr, "exit status %d\n", WEXITSTATUS(status));
    }
    printf("%lld %lld %ld\n", wall,
           microseconds_of(usage.ru_utime) + microseconds_of(usage.ru_stime), usage.ru_maxrss);
    return status == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
