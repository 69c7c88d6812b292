/* The programs that `judge` and `hunt` are given, each with the problem that it is judged on. */
#ifndef PURI_ENTRIES_H
#define PURI_ENTRIES_H

#include "cli/command.h"
#include "host/run_setup.h"
#include "memory/hash_table.h"
#include "problems/problem_of_path.h"

struct entry {
    const char *name;                  /* a source file's path, or the first of `words` */
    char *const *words;                /* the command after "--"; NULL for a source file */
    const struct problem *problem;     /* NULL if it is not to be judged */
    const struct toolchain *toolchain; /* NULL lets the extension decide */
    bool must_solve_example;           /* or else it is taken to be for some other problem */
    bool is_unnumbered;                /* its path hints at no problem at all */
    const char *reason;                /* N_: why it has no problem */
    const struct problem *candidates[2];
};

/* Those of one problem are together, and those of none come last. */
struct entries {
    struct entry *items;
    size_t count;
    size_t foreign_count;        /* source files of other problems, which are left out */
    struct path_reading foreign; /* of the last of those */
    const struct arguments *arguments;
    struct loaded_problem **collected; /* the problems that the entries have from collections */
    size_t collected_count;
    struct hash_table places; /* in that list, from 1, by folder */
    struct arena arena;
};

/* With a problem named, the operands in their order and then the command. Without, the source
 * files in and below the operands. `toolchain` is the flag's. Trouble is reported here, and leaves
 * the entries that could be found. */
enum exit_status find_entries(const struct arguments *arguments, const struct toolchain *toolchain,
                              struct entries *entries);

/* Takes its problem from an entry that has failed the example which it had to solve. */
void disown_entry(struct entry *entry);

/* Why it has no problem, in the current language. */
NEVER_NULL const char *entry_reason(const struct entry *entry, struct arena *arena);

/* For a setup that has the entry's problem. Otherwise as program_from_files. */
enum exit_status open_entry(const struct entry *entry, struct run_setup *setup,
                            struct program *program);

void entries_release(struct entries *entries);

#endif
