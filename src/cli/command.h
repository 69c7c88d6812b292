/* One table for each command gives both its parsing and its help. */
#ifndef PURI_COMMAND_H
#define PURI_COMMAND_H

#include "judge/problem.h"
#include "os/status.h"

/* A command's own flags end at the first without a name. The last eight are in own_flags.h. */
enum { FIRST_PROBLEM_FLAG = 12, MOST_FLAGS = 20 };

/* Two placeholders have a meaning: "FILE" is read, and "OUT" is written (see output_files.h). */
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
    /* By index in the command's flags: NULL if not given, and "" for a switch that was. */
    const char *values[MOST_FLAGS];
};

struct command {
    const char *name;
    const char *operands; /* as the usage line spells them */
    const char *summary;  /* N_: one line */
    const char *details;  /* N_: a paragraph */
    struct flag flags[MOST_FLAGS];
    bool takes_problem;
    /* "--" opens a command line, where otherwise it only ends the flags. PROBLEM may be left out.
     */
    bool takes_program;
    size_t fewest_operands;
    size_t most_operands;
    enum exit_status (*run)(const struct arguments *arguments);
};

static inline bool takes_own_problem(const struct command *command) {
    return command->flags[FIRST_PROBLEM_FLAG].name != NULL;
}

#define COMMAND(name) extern const struct command name##_command;
#include "cli/commands.def"
#undef COMMAND

enum {
#define COMMAND(name) INDEX_OF_##name,
#include "cli/commands.def"
#undef COMMAND
    COMMAND_COUNT
};

/* Ends with NULL. */
extern const struct command *const COMMANDS[];

/* The first operand, or NULL. */
const char *optional_operand(const struct arguments *arguments);

/* These leave `*value` alone if `text` is NULL, and complain if it is no number in the range. */
bool parse_whole_number(const char *flag, const char *text, uint64_t min, uint64_t max,
                        uint64_t *value);
bool parse_real_number(const char *flag, const char *text, double min, double max, double *value);

#endif
