/* The JSON that `judge` and `hunt` share. It is English in every language, and all ASCII. */
#ifndef PURI_VERDICT_JSON_H
#define PURI_VERDICT_JSON_H

#include "cli/json_output.h"
#include "host/program.h"
#include "judge/trial.h"

/* An object with the program, the problem, the toolchain and the limits, and what the compiler said
 * if it refused. */
json_t *program_json(const struct problem *problem, const struct program *program);

/* Adds the reason, the input, the outputs and standard error. A text past `most_bytes` is null. */
void add_failure_json(json_t *object, const struct program *program, const struct trial *trial,
                      size_t most_bytes);

#endif
