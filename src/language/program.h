/* A source or a command, in a variant, and how to build and run it. */
#ifndef PURI_PROGRAM_H
#define PURI_PROGRAM_H

#include "language/cause.h"
#include "language/toolchain.h"
#include "memory/string_list.h"

struct prototype;

/* All that a language's steps can ask of the operating system. */
struct machine {
    /* In the program's folder. False after a complaint. */
    bool (*save)(struct program *program, const char *name, struct text text);
    bool (*link)(struct program *program, const char *name, const char *target);
    /* NULL bytes unless it is a regular file of a modest size. A NUL follows the text. */
    struct text (*load)(const char *path, struct arena *arena);
    /* Adds the paths that match a shell pattern. The folder is taken as it stands. */
    void (*add_matches)(struct string_list *paths, const char *folder, const char *pattern);
    const char *(*absolute_path)(const char *path, struct arena *arena);
    void (*complain)(const char *format, ...);
};

/* A file that comes with the main source. */
struct companion {
    const char *name; /* from the program's folder */
    struct text text;
};

struct program {
    const char *name;                  /* the user's own text */
    const struct toolchain *toolchain; /* may be NULL for a command */
    const struct recipe *recipe;       /* NULL for a command */
    const struct machine *machine;
    struct text source;
    struct text as_written; /* before its language or its variant changed anything in it */
    const struct prototype *function;   /* NULL for a whole program */
    const struct companion *companions; /* one without a name ends them */
    struct limits limits;
    bool wants_main_class; /* its problem's site is known to look for a class called Main */

    bool may_rest_on_seed; /* of its runtime's hash tables */

    enum variant variant;
    bool is_sanitized;
    const char *options;    /* for its compiler; optional, as are the next two */
    const char *setting;    /* NAME=VALUE */
    size_t stack_megabytes; /* in place of its memory limit */

    const char *folder; /* where it is built; cases can only read it */
    bool owns_folder;   /* and does not borrow it from the program that it is a variant of */
    const char *cache;  /* a folder above that one, where its build may write too; optional */
    const char *tool;
    const char *base_tool;
    const char *entry_hint;   /* where its source suggests that it starts; optional */
    struct string_list words; /* a command's */
    bool runs_in_place; /* in the user's folder, where its relative paths mean what they say */
    struct string_list definitions; /* placeholders, each followed by its value */
    struct string_list variables;   /* its language's own, as NAME=VALUE */
    struct string_list readable;

    const char *header;      /* where its compiler would look for a precompiled one; optional */
    const char *header_link; /* that place, while there is one */
    struct text key;         /* of its build in the cache */
    bool is_built;           /* well or not */
    bool was_build_stopped;  /* for its time or memory, so another is not worth trying */
    const char *advice;      /* what to know whatever the verdict, translated; optional */
    const char *english_advice;
    const char *refusal;     /* N_: why it did not compile; NULL if it did */
    struct text diagnostics; /* what the compiler said */
    struct arena arena;
};

/* In a program's folder: where a compiler may list the files that it has read, as a rule for make,
 * and what the build of a VARIANT_HEADER makes. */
#define NEEDS_FILE "puri_needs"
#define HEADER_FILE "puri_header"

/* The stack may grow to the memory limit, so endless recursion is stopped before any runtime can
 * name it. A variant with less has still so large a part, that a sound recursion fits. */
enum { STACK_SHARE = 3 };

/* It must stay where it is. Without a machine, it can be read and varied but not laid out. */
void program_begin(struct program *program, const char *name, const struct machine *machine);

/* Makes it a source that is still to be laid out and built. A NUL follows the text. */
void program_set_source(struct program *program, const struct toolchain *toolchain,
                        struct text source, const struct prototype *function);

/* Turns a program, or a copy of one, into its variant. False if it has no such variant. */
bool program_vary(struct program *program, enum variant variant);
bool program_has_variant(const struct program *program, enum variant variant);

struct evidence evidence_of(const struct program *program, struct outcome outcome);

struct limits sanitized_limits(struct limits limits);

/* The heap that a runtime gets, in MB: the limit less what the runtime itself needs. */
size_t heap_megabytes(size_t limit);

void program_define(struct program *program, const char *placeholder, const char *value);

/* Adds a sentence, whose format is marked N_ and may take the name. */
void program_advise(struct program *program, const char *format, const char *name);

/* Puts `addition` after each `marker` (optional), and `ending` at the end. Lines keep their
 * numbers. */
void program_edit(struct program *program, const char *marker, const char *addition,
                  const char *ending);

/* The tokens of its source, without the comments. */
const struct token *program_code(struct program *program);

#endif
