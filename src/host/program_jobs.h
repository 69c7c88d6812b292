/* The jobs that build and run a program. What they point to lives in the program's arena. */
#ifndef PURI_PROGRAM_JOBS_H
#define PURI_PROGRAM_JOBS_H

#include "host/run_setup.h"

/* `commands` is the recipe's build, or what is left of it. The job runs the first of them. */
struct job build_job(const struct run_setup *setup, struct program *program, const char *commands);

struct allowance build_allowance(const struct program *program);

/* Those after the first, or NULL. */
const char *later_commands(const char *commands);

/* The program may write in `scratch`. A warm job starts the toolchain's server in its place. */
struct job run_job(const struct run_setup *setup, struct program *program, const char *scratch,
                   bool is_warm);

/* Adds the flags of the toolchain (optional), less those that give way to the user's own. */
void add_runtime_flags(struct string_list *words, const struct toolchain *toolchain,
                       struct limits limits, char *const *own);

/* Writes the seed into a worker's copy of a job, for a runtime that takes one. It is 0 until then.
 */
void job_set_seed(const struct job *job, uint32_t seed);

#endif
