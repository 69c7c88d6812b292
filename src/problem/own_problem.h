/* Builds and runs a problem's helper programs. Trouble is reported here. */
#ifndef PURI_OWN_PROBLEM_H
#define PURI_OWN_PROBLEM_H

#include "host/program.h"

/* Starts the setup's pool, and builds the helpers. It is to be stopped either way. */
enum exit_status start_running(struct problem *problem, struct run_setup *setup);
void stop_running(struct run_setup *setup);

/* One run of a helper, for which the step needs only its actor and its texts. */
enum exit_status own_problem_run(const struct run_setup *setup, struct step step,
                                 struct arena *arena, struct outcome *outcome);

#endif
