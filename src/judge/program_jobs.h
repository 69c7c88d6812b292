/* The jobs that build and run a program. What they point to lives in the program's arena. */
#ifndef PURI_PROGRAM_JOBS_H
#define PURI_PROGRAM_JOBS_H

#include "judge/program.h"

/* One of a recipe's commands, as words. */
struct string_list expand_command(struct program *program, const char *command);

struct job build_job(const struct judging *judging, struct program *program);

/* Gives every runner the job of running the program. A fault is reported here. */
enum exit_status assign_program(const struct judging *judging, struct program *program);

#endif
