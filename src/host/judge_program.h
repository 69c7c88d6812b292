/* Carries out plans on this machine. Its own faults are reported here. */
#ifndef PURI_JUDGE_PROGRAM_H
#define PURI_JUDGE_PROGRAM_H

#include "host/run_setup.h"
#include "judge/runner.h"

/* Starts the setup's pool, and takes the problem. It is to be stopped either way. */
enum exit_status start_running(const struct problem *problem, struct run_setup *setup);
void stop_running(struct run_setup *setup);

/* Turns the setup to a problem and its helpers, in place of the last. */
enum exit_status take_problem(const struct problem *problem, struct run_setup *setup);

/* Gives the plan its problem, programs and lanes. With no program, it only consults the helpers,
 * and says so if they leave it undecided; an illegal input is then an answer. The report is
 * to be released either way. */
enum exit_status judge_program(struct run_setup *setup, struct program *program, struct plan *plan,
                               struct observer observer, struct report *report);

/* Builds programs side by side before they are judged one by one; no more than there are lanes. */
enum exit_status build_programs(struct run_setup *setup, struct program *const *programs,
                                size_t count);

#endif
