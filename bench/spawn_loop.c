/* The floor of any stress tester: starts a program again and again on one input, and does nothing
 * else. Prints the starts per second.
 *
 * Usage: spawn_loop SECONDS INPUT PROGRAM [ARGUMENT...] */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double seconds_since(const struct timespec *start) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)(now.tv_sec - start->tv_sec) + (double)(now.tv_nsec - start->tv_nsec) / 1e9;
}

int main(int count, char **words) {
    posix_spawn_file_actions_t streams;
    if (count < 4 || posix_spawn_file_actions_init(&streams) != 0 ||
        posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, words[2], O_RDONLY, 0) != 0 ||
        posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0) != 0) {
        fputs("usage: spawn_loop SECONDS INPUT PROGRAM [ARGUMENT...]\n", stderr);
        return 2;
    }
    const double budget = strtod(words[1], NULL);
    char *const no_variables[] = {NULL};
    struct timespec start;
    clock_gettime(CLOCK_MONOTONIC, &start);
    double starts = 0;
    while (seconds_since(&start) < budget) {
        pid_t child = 0;
        int status = 0;
        if (posix_spawnp(&child, words[3], &streams, NULL, words + 3, no_variables) != 0 ||
            waitpid(child, &status, 0) != child || status != 0) {
            fprintf(stderr, "spawn_loop: %s failed\n", words[3]);
            return 1;
        }
        starts++;
    }
    printf("%.1f\n", starts / seconds_since(&start));
    return 0;
}
