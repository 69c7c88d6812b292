/* What gen, validate, solve and check do with a user's own problem, whose programs they run once.
 * Trouble is reported here. */
#ifndef PURI_OWN_COMMANDS_H
#define PURI_OWN_COMMANDS_H

#include "judge/problem.h"
#include "os/files.h"

/* `input` holds the seed, and then what the generator prints for it. */
enum exit_status own_generate(const struct problem *problem, struct arena *arena,
                              struct writer *input);

/* EXIT_REJECTED if the description or a validator refuses the input. */
enum exit_status own_validate(const struct problem *problem, struct arena *arena,
                              const struct file *input);

/* The answer lasts as long as the arena. */
enum exit_status own_solve(const struct problem *problem, struct arena *arena,
                           const struct file *input, struct text *answer);

/* EXIT_REJECTED, with the objection filled in and nothing said, if the output is wrong. */
enum exit_status own_check(const struct problem *problem, struct arena *arena,
                           const struct file *input, struct text output, puri_error *objection);

#endif
