/* The flags that define a user's own problem. They come last in each table that has them. */
#ifndef PURI_OWN_FLAGS_H
#define PURI_OWN_FLAGS_H

#include "cli/command.h"
#include "format/format.h"

enum {
    OWN_FORMAT = FIRST_PROBLEM_FLAG,
    OWN_GENERATOR,
    OWN_VALIDATOR,
    OWN_REFERENCE,
    OWN_CHECKER,
    OWN_TOLERANCE,
    OWN_TIME,
    OWN_MEMORY
};

#define OWN_PROBLEM_FLAGS                                                                          \
    [OWN_FORMAT] = {"format", "FILE", N_("a description of the input; `puri new` drafts one")},    \
    [OWN_GENERATOR] = {"generator", "FILE", N_("a program that prints an input for a seed")},      \
    [OWN_VALIDATOR] = {"validator", "FILE",                                                        \
                       N_("a program that exits with 0 or 42 on a legal input")},                  \
    [OWN_REFERENCE] = {"reference", "FILE", N_("a right program, however slow")},                  \
    [OWN_CHECKER] = {"checker", "FILE",                                                            \
                     N_("an ICPC output validator, where many answers are right")},                \
    [OWN_TOLERANCE] = {"tolerance", "X",                                                           \
                       N_("the absolute or relative error allowed in a number")},                  \
    [OWN_TIME] = {"time", "SECONDS", N_("the time limit (default 2)")},                            \
    [OWN_MEMORY] = {"memory", "MB", N_("the memory limit (default 256)")}

struct loaded_problem {
    struct problem problem;
    struct format *format;
    struct arena arena;
};

bool has_own_flags(const struct arguments *arguments);

/* From the flags, over what the folder says if there is one. It is to be closed either way. */
enum exit_status open_own_problem(const struct command *command, const struct arguments *arguments,
                                  const char *folder, struct loaded_problem *loaded);
void loaded_problem_close(struct loaded_problem *loaded);

#endif
