/* Takes a program through its toolchain's commands, without waiting for them. A call that returns
 * false has left a fault in the worker. */
#ifndef PURI_BUILDING_H
#define PURI_BUILDING_H

#include "host/run_setup.h"

/* It is over once the program `is_built`. One that does not compile gets its `refusal`. */
struct compilation {
    struct run_setup *setup;
    const struct worker *worker;
    struct program *program;
    const char *commands; /* the one that is running, and those after it */
};

bool build_begin(struct compilation *self);

/* Once the worker's line is readable. */
bool build_continue(struct compilation *self);

#endif
