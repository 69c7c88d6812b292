/* The jobs that build and run a program. What they point to lives in the program's arena. */
#ifndef PURI_PROGRAM_JOBS_H
#define PURI_PROGRAM_JOBS_H

#include "run/program.h"

struct job build_job(const struct run_setup *setup, struct program *program);

/* The program may write in `scratch`. A warm job starts the toolchain's server in its place. */
struct job run_job(const struct run_setup *setup, struct program *program, const char *scratch,
                   bool is_warm);

/* The heap that a JVM or Node gets, in MB: the limit less what the runtime itself needs. */
size_t heap_megabytes(size_t limit);

#endif
