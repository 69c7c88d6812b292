#include "problem/time_limit.h"

#include "host/judge_program.h"
#include "host/program_files.h"
#include "os/terminal.h"
#include "problem/saved_tests.h"
#include "text/language.h"

#include <math.h>

enum { PATIENT_SECONDS = 30 };

/* The reference is judged as any program would be, with only the checker beside it. */
static enum exit_status time_reference(const struct problem *problem, bool is_guarded,
                                       double *seconds) {
    struct problem patient = *problem;
    patient.limits.seconds = PATIENT_SECONDS;
    for (enum actor actor = ACTOR_GENERATOR; actor < ACTOR_CHECKER; actor++) {
        patient.helpers[actor].path = NULL;
    }
    struct run_setup setup = {.time_factor = 1, .is_guarded = is_guarded};
    struct suite suite = {0};
    struct program reference = {0};
    struct report report = {0};
    enum exit_status status = start_running(&patient, &setup);
    if (status == EXIT_DONE) {
        status = suite_of_folder(problem, problem->tests, &suite);
    }
    if (status == EXIT_DONE) {
        status =
            program_from_path(&setup, problem->helpers[ACTOR_REFERENCE].path, true, &reference);
    }
    if (status == EXIT_DONE) {
        status = judge_program(&setup, &reference, &(struct plan){.suite = &suite},
                               (struct observer){0}, &report);
    }
    *seconds = report.verdict == VERDICT_AC ? report.peak_seconds : 0;
    report_release(&report);
    program_release(&reference);
    suite_release(&suite);
    stop_running(&setup);
    return status;
}

enum exit_status derive_time_limit(struct problem *problem, bool is_guarded) {
    const char *reference = problem->helpers[ACTOR_REFERENCE].path;
    if (!problem->leaves_limits_open || problem->stated.seconds != 0 || !problem->tests ||
        !reference) {
        return EXIT_DONE;
    }
    double seconds = 0;
    const enum exit_status status = time_reference(problem, is_guarded, &seconds);
    const double limit = ceil(seconds * problem->time_multiplier);
    if (limit > problem->limits.seconds) {
        complain(tr("the package states no time limit, and %s takes %.2f s, so it is %g s; --time "
                    "sets another"),
                 reference, seconds, limit);
        problem->limits.seconds = limit;
    }
    return status;
}
