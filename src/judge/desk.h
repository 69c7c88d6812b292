/* The memory that puri shares with one runner. It is mapped before the fork, so a pointer into it,
 * or to a string literal, means the same on both sides. They take turns at it, by way of a socket.
 */
#ifndef PURI_DESK_H
#define PURI_DESK_H

#include "judge/job.h"

enum { DESK_POOL_SIZE = 4 * MEBIBYTE };

struct desk {
    /* Files in memory: a program can map and reopen them, and no disk is touched. */
    int input;
    int output;

    struct job job;
    size_t job_number; /* changes with the job */
    size_t output_allowance;
    _Atomic double give_up_at; /* by seconds_now; the one field that may change during a run */

    struct run run;
    size_t errors_length;
    char errors[4 * KEPT_ERRORS]; /* at least the first and the last KEPT_ERRORS bytes */

    _Alignas(max_align_t) char pool[DESK_POOL_SIZE]; /* what the job points to */
};

#endif
