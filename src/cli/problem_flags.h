/* The flags that define a user's own problem, and the loader that reads them. */
#ifndef PURI_PROBLEM_FLAGS_H
#define PURI_PROBLEM_FLAGS_H

#include "cli/command.h"
#include "format/format.h"

/* Those that decide which inputs are made, and those that decide how a program is judged on them.
 */
extern const struct flag INPUT_FLAGS[];
extern const struct flag ANSWER_FLAGS[];

struct loaded_problem {
    struct problem problem;
    struct format *format;
    struct arena arena;
};

bool has_own_flags(const struct arguments *arguments);

/* The file of cph's that --tests leads to, or NULL. */
enum exit_status companion_file_of(const struct arguments *arguments, const char **file);

/* From the flags, over what the folder says if there is one. `name` is what finds that folder: its
 * path, unless it is in a collection. It is to be closed either way. */
enum exit_status open_own_problem(const struct arguments *arguments, const char *folder,
                                  const char *name, struct loaded_problem *loaded);
void loaded_problem_release(struct loaded_problem *loaded);

/* Says on standard error if the description's bounds multiply past what is generated. */
void warn_of_shared_size(const struct problem *problem);

#endif
