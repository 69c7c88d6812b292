/* The languages that the judge knows: how each is found, built and run, and what it is allowed. */
#ifndef PURI_TOOLCHAIN_H
#define PURI_TOOLCHAIN_H

#include "judge/run.h"
#include "tooling/tooling.h"

enum { TOOLCHAIN_COUNT = 8, MOST_SPELLINGS = 6 };

/* Commands are split at spaces, and then these are filled in: {tool}, {bin} (the tool's folder),
 * {folder} (where the program was built), {heap} (in MB) and {mode} (static or sanitized).
 * A program can run warm if its command has {warm}, the place for the words that start the server.
 */
struct recipe {
    const char *source;  /* the name that the learner's file is given */
    const char *harness; /* and that of a function's harness */
    const char *build;
    const char *product; /* a file that a successful build must have made; optional */
    const char *run;
};

/* How to find the real tool, which may hide behind a version manager's shim. */
struct tool {
    const char *command;
    const char *package;     /* Debian's */
    const char *question[4]; /* the arguments that make it print where it is; optional */
    const char *marker;      /* what comes before that path on its line */
    const char *suffix;      /* what leads from that path to the tool */
    const char *companion;   /* another tool that must be in the same folder; optional */
};

/* times * the problem's limit + plus */
struct scaling {
    unsigned times;
    unsigned plus;
};

/* How a runtime ends a program, which merely printing the words does not imitate. */
struct last_words {
    const char *pattern; /* an extended regular expression over standard error; optional */
    bool aborts;         /* it dies of a signal, and does not exit */
};

struct toolchain {
    const char *names[MOST_SPELLINGS]; /* the first is its own */
    const char *extensions[MOST_SPELLINGS];
    const char *title;
    struct tool tool;
    struct recipe whole;
    struct recipe function; /* without a harness, a function problem takes a whole program */
    const char *empty_program;
    struct last_words out_of_memory;
    const char *warm_server; /* the asset that is put beside the source; optional */
    const char *warm_words;
    struct scaling seconds;
    struct scaling megabytes;
    bool can_sanitize;
    bool is_java;
    bool is_python;
};

extern const struct toolchain TOOLCHAINS[TOOLCHAIN_COUNT];

/* Each is NULL if there is none. */
const struct toolchain *toolchain_named(const char *name);
const struct toolchain *toolchain_of_file(const char *path);
/* The one whose interpreter a command line opens with, such as python3.12. */
const struct toolchain *toolchain_of_command(const char *path);

/* "c, c++, ..." */
NEVER_NULL const char *toolchain_names(struct arena *arena);

/* A NULL toolchain gets the problem's limits as they stand. */
struct limits toolchain_limits(const struct toolchain *toolchain, const struct tooling *problem);

#endif
