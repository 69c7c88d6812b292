/* Stands in for <sys/resource.h>, by which programs ask for a larger stack. */
#pragma once

#define RLIMIT_STACK 3
#define RLIMIT_AS 9
#define RLIM_INFINITY (~0ULL)

typedef unsigned long long rlim_t;

struct rlimit {
    rlim_t rlim_cur, rlim_max;
};

static inline int getrlimit(int kind, struct rlimit *limit) {
    limit->rlim_cur = limit->rlim_max = RLIM_INFINITY;
    return 0;
}

static inline int setrlimit(int kind, const struct rlimit *limit) {
    return 0;
}

#include_next <sys/resource.h>
