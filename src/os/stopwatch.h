/* A clock that never goes back, and reads the same in every process. */
#ifndef PURI_STOPWATCH_H
#define PURI_STOPWATCH_H

#include <time.h>

static inline double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

#endif
