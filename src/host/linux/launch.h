/* Starts a program the way vfork does: nothing of the worker is copied. */
#ifndef PURI_LAUNCH_H
#define PURI_LAUNCH_H

#include "host/linux/file_guard.h"
#include "host/linux/signal_guard.h"

#include <sys/resource.h>
#include <sys/types.h>

/* Past the standard streams: a harness's result, then a warm server's requests and replies. */
enum { RETURNED_DESCRIPTOR = 3, REQUEST_DESCRIPTOR, REPLY_DESCRIPTOR, LAST_DESCRIPTOR = 5 };

struct launch {
    const struct job *job;
    int streams[LAST_DESCRIPTOR + 1];    /* the program's descriptors; -1 for none */
    const struct file_guard *file_guard; /* optional */
    struct signal_guard *signal_guard;   /* optional */
    rlim_t seconds;                      /* of processor time, after which the kernel ends it */
    rlim_t file_size;                    /* past which a write fails */
    struct host_fault fault;             /* set if the program was never reached */
};

/* The child, which leads a process group of its own, or -1. A child is to be reaped even if a step
 * failed in it. */
pid_t launch(struct launch *plan);

/* Fixes a limit of this process for good, as near to `wanted` as it is allowed to go. */
void limit_resource(unsigned resource, rlim_t wanted);

#endif
