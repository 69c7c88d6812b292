/* What a worker is to start. */
#ifndef PURI_JOB_H
#define PURI_JOB_H

#include "language/run.h"

/* What becomes the run's output. */
enum channel {
    CHANNEL_STANDARD,
    CHANNEL_RETURNED, /* descriptor 3, where a harness writes; standard output is thrown away */
    CHANNEL_PRINTED,  /* the reverse: what a function prints, and not what it returns */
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
    size_t stack;
    bool may_be_wrapper; /* that starts the real program */
};

/* A failure of puri's or the machine's, which is no verdict on the program. */
struct host_fault {
    const char *step; /* NULL if there is none */
    int number;       /* its errno */
};

#endif
