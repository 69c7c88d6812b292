/* A language that the judge knows: how it is found, built and run. */
#ifndef PURI_TOOLCHAIN_H
#define PURI_TOOLCHAIN_H

#include "judge/problem.h"
#include "judge/run.h"
#include "os/status.h"

enum { TOOLCHAIN_COUNT = 11, MOST_SPELLINGS = 6 };

struct program;
struct run_setup;

/* Commands are split at spaces, and then these are filled in: {tool}, {bin} (the tool's folder),
 * {folder} (where the program was built), {mode} (static or sanitized), {flags}
 * (the runtime's), and what the language's own steps define. A program can run warm if its command
 * has {warm}, the place for the words that start the server. */
struct recipe {
    const char *source;  /* the name that the learner's file is given */
    const char *harness; /* and that of a function's harness */
    const char *build;   /* commands, parted by " && " */
    const char *run;
};

/* How to find the real tool, which may hide behind a version manager's shim. */
struct tool {
    const char *command;
    const char *package;     /* Debian's; NULL where it has none that is new enough */
    const char *question[5]; /* the arguments that make it print where it is; optional */
    const char *marker;      /* what comes before that path on its line */
    const char *suffix;      /* what leads from that path to the tool, after `levels_up` */
    const char *companion;   /* another tool that must be in the same folder; optional */
    size_t levels_up;
    const char *needs[8]; /* patterns, from its folder, for what it reads besides the usual */
};

/* A flag that the contest gives a runtime. */
struct runtime_flag {
    const char *word;            /* {heap} is filled in, in MB */
    const char *gives_way_to[4]; /* patterns for the user's own flags that it could clash with */
};

/* What a language needs done beyond its recipe (run/languages/). Each is optional. */
struct language_steps {
    /* Before the source is saved. It reports its own trouble. */
    enum exit_status (*prepare)(struct run_setup *setup, struct program *program);
    /* After a build has failed: whether it has changed something, so that another may succeed. */
    bool (*adapt)(struct program *program);
    /* After a build has succeeded. It may still give the program a refusal. */
    void (*inspect)(struct program *program);
    /* For a command that opens with the language's runtime, once its words are in place. */
    void (*fit_command)(struct program *program);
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
    const char *runtimes[MOST_SPELLINGS]; /* the commands that run its programs */
    const struct runtime_flag *flags;     /* ends with one that has no word; optional */
    struct language_steps steps;
    struct recipe whole;
    struct recipe function; /* without a harness, a function problem takes a whole program */
    const char *empty_program;
    struct last_words out_of_memory;
    const char *warm_server; /* the asset that is put beside the source; optional */
    const char *warm_words;
    bool can_sanitize;
    bool shares_cache; /* builds go one at a time, so that its library is compiled only once */
    bool has_dev_link; /* a case finds dev/stdin in its own folder */
};

extern const struct toolchain TOOLCHAINS[TOOLCHAIN_COUNT];

/* Each is NULL if there is none. */
const struct toolchain *toolchain_named(const char *name);
const struct toolchain *toolchain_of_file(const char *path);
/* The one whose runtime a command line opens with, such as python3.12. */
const struct toolchain *toolchain_of_command(const char *path);

/* "c, c++, ..." */
NEVER_NULL const char *toolchain_names(struct arena *arena);

/* A NULL toolchain gets the problem's limits as they stand. */
struct limits toolchain_limits(const struct toolchain *toolchain, const struct problem *problem);

#endif
