/* What gen, validate, solve and check do with a user's own problem, whose programs they run once.
 * Trouble is reported here. */
#ifndef PURI_OWN_COMMANDS_H
#define PURI_OWN_COMMANDS_H

#include "os/files.h"
#include "problem/own_problem.h"

/* `input` holds the seed, and then what the generator prints for it. */
enum exit_status own_generate(struct own_problem *own, struct writer *input);

/* EXIT_REJECTED if the description or a validator refuses the input. */
enum exit_status own_validate(struct own_problem *own, const struct file *input);

/* The answer lasts until the problem is closed. */
enum exit_status own_solve(struct own_problem *own, const struct file *input, struct text *answer);

/* EXIT_REJECTED, with the objection filled in and nothing said, if the output is wrong. */
enum exit_status own_check(struct own_problem *own, const struct file *input, struct text output,
                           puri_error *objection);

#endif
