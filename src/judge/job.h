/* What a runner is asked to do, and what it reports. */
#ifndef PURI_JOB_H
#define PURI_JOB_H

#include <stdbool.h>
#include <stddef.h>

enum { MEBIBYTE = 1 << 20, KEPT_ERRORS = 1 << 14 };

/* What becomes the run's output. */
enum channel {
    CHANNEL_STANDARD,
    CHANNEL_RETURNED, /* descriptor 3, where a harness writes; standard output is thrown away */
    CHANNEL_NONE      /* standard output joins standard error */
};

/* Each list ends with NULL. */
struct job {
    const char *const *words; /* the first is the path to execute */
    const char *const *environment;
    const char *const *readable; /* files and folders, besides the system's */
    const char *writable;
    const char *working_folder;
    enum channel channel;
    double seconds;  /* of processor time, after which the program is stopped */
    double patience; /* how long it may sit idle */
    size_t memory;   /* resident bytes */
    size_t stack;
};

enum ending {
    ENDED_BY_ITSELF,
    STOPPED_FOR_TIME,
    STOPPED_IDLE,
    STOPPED_FOR_MEMORY,
    STOPPED_FOR_OUTPUT,
    STOPPED_FOR_PROCESSES,
    STOPPED_ON_REQUEST
};

/* The program's figures include the processes that it started. */
struct run {
    const char *failed_step; /* the runner's own fault, which voids the rest; or NULL */
    int failure;             /* its errno */
    enum ending ending;
    int exit_status;
    int signal; /* 0 if it exited */
    double seconds;
    double wall_seconds;
    size_t memory;
};

static inline bool run_succeeded(const struct run *run) {
    return run->ending == ENDED_BY_ITSELF && run->exit_status == 0 && run->signal == 0;
}

#endif
