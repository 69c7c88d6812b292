/* Follows one run to its end, and stops it at its allowance. */
#ifndef PURI_WATCH_H
#define PURI_WATCH_H

#include "host/linux/worker_memory.h"

#include <sys/types.h>

/* A descriptor that it lacks is -1. */
struct watched_child {
    pid_t id;
    int signals; /* a signalfd for SIGCHLD */
    int errors;  /* a pipe, which is collected in the worker's memory */
    int replies; /* a warm server's pipe */
};

/* A reply ends a warm server's run, and the server stays. Otherwise the child and all that it
 * started are gone on return, and its `id` is 0. A full disk is left as a fault. */
struct run watch_run(struct worker_memory *memory, struct watched_child *child,
                     struct allowance allowance, size_t file_cap);

#endif
