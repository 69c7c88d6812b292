/* All that is known of a language: how its sources are read, how its programs are built and run,
 * and what its errors mean. The records are in toolchains/, and listed in toolchains.def. What a
 * record leaves out, the language does without. */
#ifndef PURI_TOOLCHAIN_H
#define PURI_TOOLCHAIN_H

#include "language/cause_kinds.h"
#include "language/lexer.h"
#include "language/run.h"
#include "language/trace_format.h"

enum { MOST_SPELLINGS = 6 };

struct machine;
struct program;
struct signature;
struct writer;

/* Commands are split at spaces, and then these are filled in: {tool}, {bin} (the tool's folder),
 * {base} (that of the base's tool, or the same), {folder} (where the program was built), {options}
 * (the program's), {flags} (the runtime's), and what the language's own steps define. A program can
 * run warm if its command has {warm}, the place for the words that start the server. */
struct recipe {
    const char *source;  /* the name that the learner's file is given */
    const char *harness; /* and that of a function's harness, which is an asset */
    const char *build;   /* commands, parted by " && " */
    const char *run;
};

/* How to find the real tool, which may hide behind a version manager's shim. */
struct tool {
    const char *command;
    const char *package;     /* Debian's; NULL where it has none that is new enough */
    const char *question[5]; /* the arguments that make it print where it is */
    const char *marker;      /* what comes before that path on its line */
    const char *suffix;      /* what leads from that path to the tool, after `levels_up` */
    const char *companion;   /* another tool that must be in the same folder */
    const char *inner;       /* a folder that the path may end with, and that does not count */
    size_t levels_up;
    /* Patterns for what it reads besides the usual: from PREFIX, if it is in PREFIX/bin, and from
     * its own folder. */
    const char *parts[4];
    const char *needs[8];
    /* The folder of a tool from which this one was made, and whose parts it reads; or NULL. */
    const char *(*find_origin)(const struct machine *machine, const char *tool,
                               struct arena *arena);
};

/* A flag that the contest gives a runtime. */
struct runtime_flag {
    const char *word;            /* {heap} is filled in, in MB */
    const char *gives_way_to[4]; /* patterns for the user's own flags that it could clash with */
};

/* What a language needs done beyond its recipe. */
struct language_steps {
    /* Before the source is saved. False after a complaint. */
    bool (*prepare)(struct program *program);
    /* After a build has failed: whether it has changed something, so that another may succeed. */
    bool (*adapt)(struct program *program);
    /* After a build has succeeded. It may still give the program a refusal. */
    void (*inspect)(struct program *program);
    /* For a command that opens with the language's runtime, once its words are in place. */
    void (*fit_command)(struct program *program);
    /* Fits a copy of a program to its variant: whether the language has one of its own. */
    bool (*vary)(struct program *program);
    /* What follows the source of a function, for its harness to reach that. */
    void (*write_call)(const struct signature *signature, struct writer *out);
};

/* How a runtime ends a program, which merely printing the words does not imitate. */
struct last_words {
    const char *pattern; /* an extended regular expression over standard error */
    bool aborts;         /* it dies of a signal, and does not exit */
};

/* The contest allows `times` (once, if that is 0) the problem's limit, and `plus` more. */
struct scaling {
    unsigned times;
    unsigned plus;
};

/* The languages whose sources edits/ can change. They are bits, so that an edit can name several.
 */
enum dialect {
    DIALECT_C = 1,
    DIALECT_CXX = 2,
    DIALECT_JAVA = 4,
    DIALECT_PYTHON = 8,
    DIALECT_JAVASCRIPT = 16
};

struct toolchain {
    const char *names[MOST_SPELLINGS]; /* the first is its own */
    const char *extensions[MOST_SPELLINGS];
    const char *title;
    struct scaling seconds;
    struct scaling megabytes;
    const struct syntax *syntax;
    enum dialect dialect;
    /* Phrases, as count_phrases takes them: by which the page tells a pasted source's language, and
     * by which a folder's main source is known. */
    const char *signs;
    const char *entry;
    const char *script_entry; /* a weaker sign than that */
    const char *main_class;   /* with which a judge wants the source to be called `main_file` */
    const char *main_file;    /* the name that marks a folder's main source, if "main" does not */

    struct tool tool;
    const struct toolchain *base;         /* whose tool it needs as well */
    const struct toolchain *faster;       /* for the same sources */
    const struct toolchain *superset;     /* in which the page tries a source that it refuses */
    const struct toolchain *newer;        /* likewise */
    const char *runtimes[MOST_SPELLINGS]; /* the commands that run its programs */
    const struct runtime_flag *flags;     /* ends with one that has no word */
    /* NAME=VALUE, for every program, since a command may start any runtime. {seed} is the run's. */
    const char *settings[4];
    const char *seeded_words; /* as phrases: without one, code cannot tell that seed */
    struct language_steps steps;
    struct recipe whole;
    /* Lines of sh for an exported package, with the judge's own tools. $main is the main source,
     * and
     * "$@" are all. */
    const char *packaged_build;
    const char *packaged_run;
    struct recipe function; /* without a harness, a function problem takes a whole program */
    /* What LeetCode imports unasked: before the source's first line, or an asset for before the
     * harness. */
    const char *prelude;
    const char *harness_prelude;
    const char *extras; /* names, parted by spaces, from libraries that only LeetCode has */
    bool needs_answer;  /* its harness learns the length of a returned list from the right answer */
    const char *header_build; /* the command that precompiles the header in its source */
    const char *empty_program;
    const char *warm_server; /* the asset that is put beside the source */
    const char *warm_words;
    bool is_native;     /* it has headers, undefined behaviour and sanitizers */
    bool finds_sources; /* a program may have several */
    bool shares_cache;  /* builds go one at a time, so that its library is compiled only once */
    bool has_dev_link;  /* a case finds dev/stdin in its own folder */

    const struct trace_format *traces;    /* a zero ends this and the next two */
    const struct rule *crashes;           /* over "EXCEPTION: MESSAGE" */
    const struct rule *refusals;          /* over the compiler's first error */
    const struct habit *habits;           /* and this */
    const struct cause_kind *needs_newer; /* for a source that only `newer` builds */
    const char *error_place; /* a pattern for what follows the file's name there, with the line */
    const char *error_line;  /* and for that error itself, if it does not say "error" */
    struct last_words out_of_memory;
    const char *out_of_stack; /* words that it writes then */
    const char *no_value;     /* what a harness writes for a function that returns nothing */
    const char *redirection;  /* a pattern for a line of code that sends all output to a file */
    const char *raising;      /* the words, parted by spaces, by which code throws or asserts */
    bool takes_odd_spaces;
    bool is_lax; /* it builds void main, and a function that forgets to return goes on */
};

#define RECORD(name) extern const struct toolchain TOOLCHAIN_##name;
#include "language/toolchains.def"
#undef RECORD

enum {
#define RECORD(name) TOOLCHAIN_NUMBER_OF_##name,
#include "language/toolchains.def"
#undef RECORD
    TOOLCHAIN_COUNT
};

extern const struct toolchain *const TOOLCHAINS[TOOLCHAIN_COUNT];

size_t toolchain_number(const struct toolchain *toolchain);

/* Each is NULL if there is none. */
const struct toolchain *toolchain_named(const char *name);
const struct toolchain *toolchain_of_file(const char *path);
/* The one whose runtime a command line opens with, whatever its version. */
const struct toolchain *toolchain_of_command(const char *path);

/* "c, c++, ..." */
NEVER_NULL const char *toolchain_names(struct arena *arena);

/* With the contest's allowance. A NULL toolchain gets none. */
struct limits scaled_limits(const struct toolchain *toolchain, struct limits limits);

#endif
