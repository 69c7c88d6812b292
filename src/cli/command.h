/* One table for each command gives both its parsing and its help. */
#ifndef PURI_COMMAND_H
#define PURI_COMMAND_H

#include "judge/problem.h"
#include "memory/string_list.h"
#include "os/status.h"

enum { MOST_FLAGS = 32 };

/* A table of flags ends at the first without a name.
 * Two placeholders have a meaning: "FILE" is read, and "OUT" is written (see output_files.h). */
struct flag {
    const char *name;
    const char *value; /* its placeholder, such as "FILE"; NULL for a switch */
    const char *help;  /* N_ */
};

struct arguments {
    const struct problem *problem; /* NULL if the programs' paths are to tell */
    struct arena *arena;           /* lasts as long as the command */
    char **operands;               /* those after PROBLEM */
    size_t operand_count;
    char **program; /* the words after "--", ended by NULL, or NULL if there was no "--" */
    /* Every flag that the command takes, ended by a NULL one. */
    struct setting {
        const struct flag *flag;
        const char *value; /* the last */
        struct string_list values;
    } settings[MOST_FLAGS + 1];
};

struct command {
    const char *name;
    const char *operands; /* as the usage line spells them */
    const char *summary;  /* N_: one line */
    const char *details;  /* N_: a paragraph */
    struct flag flags[MOST_FLAGS / 2];
    bool takes_problem;
    bool takes_own_problem; /* and with it the flags of problem_flags.h */
    /* "--" opens a command line, where otherwise it only ends the flags. PROBLEM may be left out,
     * and the flags of judging_flags.h may be given.
     */
    bool takes_program;
    size_t fewest_operands;
    size_t most_operands;
    enum exit_status (*run)(const struct arguments *arguments);
};

#define COMMAND(name) extern const struct command name##_command;
#include "cli/commands.def"
#undef COMMAND

/* Ends with NULL. */
extern const struct command *const COMMANDS[];

/* The first operand, or NULL. */
const char *optional_operand(const struct arguments *arguments);

/* The value of --NAME: NULL if it was not given, and "" for a switch that was. */
const char *option(const struct arguments *arguments, const char *name);

/* Every value of a flag that may be given several times. */
struct string_list option_values(const struct arguments *arguments, const char *name);

/* These leave `*value` alone if it was not given, and complain if it is no number in the range. */
bool whole_option(const struct arguments *arguments, const char *name, uint64_t min, uint64_t max,
                  uint64_t *value);
bool real_option(const struct arguments *arguments, const char *name, double min, double max,
                 double *value);

/* Those of a table that were given, as shell words, each after a space. */
NEVER_NULL const char *given_options(const struct arguments *arguments, const struct flag *table);

#endif
