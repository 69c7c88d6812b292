/* A learner's program, from a source file or a command line to something that a runner can run. */
#ifndef PURI_PROGRAM_H
#define PURI_PROGRAM_H

#include "host/linux/worker_pool.h"
#include "host/toolchains/toolchain.h"
#include "judge/verdict.h"
#include "language/cause.h"
#include "memory/string_list.h"
#include "report/program_facts.h"

/* A program of a user's own problem. */
struct assistant {
    struct program *program;      /* built; NULL if the problem has none */
    const char *const *arguments; /* optional; ended by NULL */
};

/* What all the programs of one call share. */
struct run_setup {
    const struct problem *problem;
    const struct toolchain *toolchain; /* NULL lets each file's extension decide */
    double time_factor;
    bool sanitizes;
    bool is_guarded;
    struct worker_pool pool;
    struct assistant assistants[ACTOR_COUNT];
    const char *tools[TOOLCHAIN_COUNT];  /* where each has been found */
    bool is_proven[TOOLCHAIN_COUNT];     /* it has built and run an empty program */
    const char *caches[TOOLCHAIN_COUNT]; /* the folder that its builds share, once there is one */
    size_t folder_count;
};

/* How a variant differs, which is run only to learn why a program failed. */
struct variation {
    const char *sanitizer_flags; /* optional, as are the rest */
    const char *setting;         /* NAME=VALUE */
    size_t stack_megabytes;
    bool shows_prints; /* a function's output is what it prints */
};

/* How a program that is too slow in CPython fares on the same input in PyPy. */
struct pypy_trial {
    bool was_run;
    enum verdict verdict; /* TLE if it was stopped, even before the limit */
    double seconds;
};

struct program {
    const char *name;                  /* the user's own text */
    const struct toolchain *toolchain; /* may be NULL for a command */
    const struct recipe *recipe;       /* NULL for a command */
    struct limits limits;
    bool is_for_package; /* whose judges ask for no name of a class */
    bool is_sanitized;
    bool is_dynamic; /* the system has no static libraries */
    struct text source;
    const char *folder; /* where it is built; cases can only read it */
    const char *cache;  /* a folder above that one, where its build may write too; optional */
    const char *tool;
    const char *public_class; /* what a Java source declares so; optional */
    struct string_list words; /* a command's */
    bool runs_in_place; /* in the user's folder, where its relative paths mean what they say */
    struct string_list definitions; /* placeholders, each followed by its value */
    struct string_list variables;   /* its language's own, as NAME=VALUE */
    struct string_list readable;
    bool is_building;
    bool was_build_stopped; /* for its time or memory, so another is not worth trying */
    const char *advice;     /* what to know whatever the verdict, translated; optional */
    const char *english_advice;
    const char *refusal;     /* N_: why it did not compile; NULL if it did */
    struct text diagnostics; /* what the compiler said then */
    struct cause cause;      /* of its failure or its refusal, once it has been judged */
    struct text printed;     /* by a function, on the input that it failed on */
    struct pypy_trial pypy;
    struct variation variation;
    struct arena arena;
};

/* Each reports its own trouble. The program, which must stay where it is, may be released either
 * way. A source is then to be built. */
enum exit_status program_from_file(struct run_setup *setup, const char *path,
                                   struct program *program);
enum exit_status program_from_command(struct run_setup *setup, char *const *words,
                                      struct program *program);

/* The toolchain's own empty program. */
enum exit_status program_empty(struct run_setup *setup, const struct program *like,
                               struct program *program);

/* A copy that borrows from `like`, and can run as it is. With another toolchain or source, it is to
 * be laid out in a folder of its own, and built. */
struct program program_variant(const struct program *like, const struct toolchain *toolchain);
enum exit_status program_lay_out(struct run_setup *setup, struct program *variant);

struct program_facts facts_of(const struct program *program);

struct limits sanitized_limits(struct limits limits);

/* For the languages' own steps. Those that can fail report it. */
void program_define(struct program *program, const char *placeholder, const char *value);
/* Adds a sentence, whose format is marked N_ and may take the name. */
void program_advise(struct program *program, const char *format, const char *name);
enum exit_status program_save(struct program *program, const char *name, struct text text);
enum exit_status program_link(struct program *program, const char *name, const char *target);
/* Lets the program read the toolchain's tool. NULL if there is none. */
const char *program_find_tool(struct run_setup *setup, struct program *program,
                              const struct toolchain *toolchain);

/* For each way of making a program. The limits follow its toolchain. */
void program_begin(struct program *program, const char *name);
void program_set_limits(const struct run_setup *setup, struct program *program);

void program_release(struct program *program);

#endif
