/* A user's own problem: a description and programs, behind the interface that the 19 have. Trouble
 * is reported here. */
#ifndef PURI_OWN_PROBLEM_H
#define PURI_OWN_PROBLEM_H

#include "format/format.h"
#include "host/program.h"
#include "problem/own_settings.h"

/* Start with the settings filled and the rest 0. It must then stay where it is. */
struct own_problem {
    struct own_settings settings;
    struct limits stated;  /* 0 where the settings had none */
    struct format *format; /* optional */
    struct problem problem;
    struct core core;       /* only a name */
    struct tooling tooling; /* only the limits and `own`, for the commands to pass around */
    struct program programs[ACTOR_COUNT];
    struct arena arena;
};

/* Reads the description, and starts no process. It is to be closed either way. */
enum exit_status own_problem_open(struct own_problem *own);

/* Starts the setup's pool for any problem, and builds an own problem's programs. The pool is to be
 * stopped either way. */
enum exit_status start_running(const struct tooling *problem, struct run_setup *setup);

/* One run of one of the problem's programs, for which the step needs only its actor and its texts.
 * The outcome's texts last until the problem is closed. */
enum exit_status own_problem_run(struct own_problem *own, const struct run_setup *setup,
                                 struct step step, struct outcome *outcome);

void own_problem_close(struct own_problem *own);

#endif
