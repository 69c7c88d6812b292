/* What a run of a program is allowed, and the facts that come back. */
#ifndef PURI_RUN_H
#define PURI_RUN_H

#include "base/text.h"

#include <stddef.h>

enum { MEBIBYTE = 1 << 20, MOST_LANES = 8, MOST_PROCESSES = 64, LONGEST_OUTPUT = 100 * MEBIBYTE };
enum { FILE_MEGABYTES = 100 /* of all the files of a run */ };

struct limits {
    double seconds; /* of processor time */
    size_t megabytes;
};

/* When a run is to be stopped. */
struct allowance {
    double seconds;    /* of processor time */
    double patience;   /* how long it may sit idle */
    size_t memory;     /* resident bytes */
    size_t output;     /* bytes; with 0 it is thrown away, however long */
    size_t watched_at; /* if not 0, no buffer reads ahead across this place in a cold run's input */
};

/* A form of a program. Most are run only to learn why it failed. */
enum variant {
    VARIANT_PLAIN,
    VARIANT_SANITIZED,     /* its locals begin with a pattern */
    VARIANT_ZEROED,        /* the same, but they begin as zero */
    VARIANT_CRASH_CHECKED, /* with only the sanitizers' checks for what crashes a program */
    VARIANT_LESS_STACK,    /* so that its runtime names an endless recursion */
    VARIANT_TRACED_STACK,  /* the same, once the stack has been seen to fill the memory */
    VARIANT_PRINTING,      /* a function's output is what it prints */
    VARIANT_COUNTED,       /* it names the loop that it is stuck in */
    VARIANT_FASTER,        /* in a quicker runtime */
    VARIANT_NEWER,         /* by a later standard */
    VARIANT_EMPTY,         /* a program that does nothing, in its place */
    VARIANT_HEADER,        /* only the header or the library that it needs, to be precompiled */
    /* These have a source of their own. */
    VARIANT_SWITCHED, /* it acts as whichever of the program's edits CHOICE_FILE names */
    VARIANT_EDITED,
    VARIANT_EDITED_SANITIZED,
    VARIANT_COUNT
};

/* In the folder of a run. */
#define CHOICE_FILE "puri_choice"

enum ending {
    ENDED_BY_ITSELF,
    STOPPED_FOR_TIME,
    STOPPED_IDLE,
    STOPPED_FOR_MEMORY,
    STOPPED_FOR_OUTPUT,
    STOPPED_FOR_FILES,
    STOPPED_FOR_PROCESSES,
    STOPPED_ON_REQUEST,
    STOPPED_AT_OBSTACLE
};

/* Where a runner that is no contest's machine, such as a browser, may itself be why a run failed.
 */
enum obstacle {
    OBSTACLE_NONE,
    OBSTACLE_STACK,
    OBSTACLE_MEMORY,
    OBSTACLE_WIDTH,
    OBSTACLE_EXCEPTIONS,
    OBSTACLE_UNDEFINED,
    OBSTACLE_FEATURE,
    OBSTACLE_VERSION,
    OBSTACLE_TIME, /* the run passed, but too near the limit for this runner's clock */
    OBSTACLE_COUNT
};

enum { SEGMENTATION_FAULT = 11 }; /* the signal */

/* The program's figures include the processes that it started. */
struct run {
    enum ending ending;
    enum obstacle obstacle;
    int exit_status;
    int signal;              /* 0 if it exited */
    bool was_refused_memory; /* its runtime ended it because an allocation failed */
    double seconds;
    double wall_seconds;
    size_t memory;
    size_t stack;  /* its first thread's, if that was seen with much of the memory in use; or 0 */
    size_t unread; /* bytes of a watched input; 0 if it was too long to watch */
};

struct outcome {
    size_t lane;
    struct run run;
    struct text output; /* up to one byte past the allowance */
    struct text errors;
};

/* With this a warm server says that it cannot run the program as a fresh process would. */
enum { WARM_DECLINED_STATUS = 75 };

/* Whatever its status, it was short of neither time nor memory. */
static inline bool run_got_through(const struct run *run) {
    return run->ending == ENDED_BY_ITSELF && !run->was_refused_memory;
}

static inline bool run_succeeded(const struct run *run) {
    return run->ending == ENDED_BY_ITSELF && run->exit_status == 0 && run->signal == 0;
}

static inline bool has_overrun_memory(const struct run *run, struct limits limits) {
    return run->memory > limits.megabytes * MEBIBYTE || run->was_refused_memory;
}

#endif
