/* One question to a problem about one input, for gen, validate, solve and check. Its helpers are
 * run where it has no hook for the answer. Trouble is reported here. */
#ifndef PURI_QUESTIONS_H
#define PURI_QUESTIONS_H

#include "host/run_setup.h"
#include "judge/trial.h"
#include "os/files.h"

/* Takes one case through the helpers of a running setup's problem. Their failure is a result, and
 * no trouble. The result is to be released either way. */
enum exit_status consult(struct run_setup *setup, struct test_case test, struct trial *result);

/* `input` holds what `generate` wrote, and then what the shape's generator prints for it. */
enum exit_status ask_for_input(const struct problem *problem, const struct shape *shape,
                               struct writer *input);

/* EXIT_REJECTED if the description or a validator refuses the input. */
enum exit_status ask_if_legal(const struct problem *problem, const struct file *input);

/* The answer lasts as long as the arena. */
enum exit_status ask_for_answer(const struct problem *problem, struct arena *arena,
                                const struct file *input, struct text *answer);

/* EXIT_REJECTED, with the objection filled in and nothing said, if the output is wrong. */
enum exit_status ask_if_right(const struct problem *problem, const struct file *input,
                              struct text output, puri_error *objection);

#endif
