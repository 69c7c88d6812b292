/* Judges a program on this machine, and tells its mistakes from a broken toolchain's. */
#ifndef PURI_JUDGE_PROGRAM_H
#define PURI_JUDGE_PROGRAM_H

#include "host/program.h"
#include "judge/runner.h"

/* The program has been through build_finish, and no build is under way. The plan gets its limits.
 * One that did not compile is CE. One that fails gets its `cause`. A fault is reported here; the
 * report is to be released either way.
 */
enum exit_status judge_program(struct run_setup *setup, struct program *program, struct plan plan,
                               struct observer observer, struct report *report);

#endif
