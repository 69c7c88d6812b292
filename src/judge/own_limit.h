/* A time limit that the contest sets for one toolchain, in place of the usual allowance. */
#ifndef PURI_OWN_LIMIT_H
#define PURI_OWN_LIMIT_H

struct own_limit {
    const char *toolchain;
    unsigned milliseconds;
};

#endif
