/* The memory that puri shares with one worker. It is mapped before the fork, so a pointer into it,
 * or to a string literal, means the same on both sides. They take turns, by way of a socket. */
#ifndef PURI_WORKER_MEMORY_H
#define PURI_WORKER_MEMORY_H

#include "host/linux/job.h"

enum { JOB_SPACE_SIZE = 4 * MEBIBYTE, KEPT_ERRORS = 1 << 14 };

/* The byte that puri sends. The worker answers with one when it has done. */
enum worker_request { REQUEST_RUN, REQUEST_END_SERVER };

struct worker_memory {
    /* Files in memory: a program can map and reopen them, and no disk is touched. */
    int input;
    int output;

    struct job job;
    size_t job_number; /* changes with the job */
    struct allowance allowance;
    _Atomic bool is_cancelled; /* the one field that may change during a run */

    struct host_fault fault; /* voids the rest */
    struct run run;
    size_t errors_length;
    char errors[4 * KEPT_ERRORS]; /* at least the first and the last KEPT_ERRORS bytes */

    _Alignas(max_align_t) char space[JOB_SPACE_SIZE]; /* what the job points to */
};

#endif
