#include "host/judge_program.h"

#include "host/building.h"
#include "host/investigation.h"
#include "host/mishap.h"
#include "host/process_runner.h"
#include "host/pypy_trial.h"
#include "host/sandbox_hint.h"
#include "os/files.h"
#include "os/terminal.h"
#include "text/language.h"

enum { EMPTY_SECONDS = 10 };

static enum exit_status report_broken(const struct run_setup *setup, struct program *empty,
                                      struct text said) {
    complain(tr("%s cannot build and run even an empty program here, so there is no verdict"),
             empty->tool);
    complain_quoting(said);
    if (setup->is_guarded) {
        complain(
            "%s",
            tr("if it works outside puri, the sandbox is the likely cause; --no-sandbox lifts it"));
    }
    return EXIT_FAULT;
}

static enum exit_status try_empty(struct run_setup *setup, struct program *empty) {
    build_begin(setup, 0, empty);
    if (build_finish(setup, 0, empty) != EXIT_DONE) {
        return EXIT_FAULT;
    }
    if (empty->refusal) {
        return report_broken(setup, empty, empty->diagnostics);
    }
    const struct step step = {.kind = STEP_RUN,
                              .input = text_of(""),
                              .allowance = {EMPTY_SECONDS, EMPTY_SECONDS, SIZE_MAX, MEBIBYTE}};
    struct outcome outcome;
    struct fault fault = run_step(setup, empty, &step, &empty->arena, &outcome);
    if (fault.step) {
        return report_fault(fault, empty->name);
    }
    bool has_crashed = outcome.run.ending == ENDED_BY_ITSELF && !run_succeeded(&outcome.run);
    return has_crashed ? report_broken(setup, empty, outcome.errors) : EXIT_DONE;
}

/* Before a program is blamed for not compiling or not starting: can its toolchain build and run an
 * empty program here? */
static enum exit_status prove_toolchain(struct run_setup *setup, const struct program *program) {
    if (!program->recipe || setup->is_proven[toolchain_number(program->toolchain)]) {
        return EXIT_DONE;
    }
    struct program empty;
    enum exit_status status =
        program_variant(setup, program, VARIANT_EMPTY, (struct text){0}, &empty)
            ? try_empty(setup, &empty)
            : EXIT_FAULT;
    program_release(&empty);
    setup->is_proven[toolchain_number(program->toolchain)] = status == EXIT_DONE;
    return status;
}

enum exit_status judge_program(struct run_setup *setup, struct program *program, struct plan plan,
                               struct observer observer, struct report *report) {
    *report = (struct report){.failure.verdict = VERDICT_CE};
    if (program->refusal) {
        investigate_refusal(setup, program);
        advise_on_sandbox(setup, program, program->diagnostics);
        return prove_toolchain(setup, program);
    }
    plan.limits = program->limits;
    struct process_runner processes;
    bool is_judged = process_runner_open(&processes, setup, program) &&
                     judge_with(&processes.runner, plan, observer, report);
    process_runner_close(&processes);
    if (!is_judged) {
        return report_fault(processes.fault, program->name);
    }
    if (report->fault.status != PURI_OK) {
        return report_generator_fault(&report->fault);
    }
    if (report->mishap.actor != ACTOR_PROGRAM) {
        return report_mishap(setup, &report->mishap,
                             report->were_nearly_all_dropped ? report->dropped : 0);
    }
    if (report_has_failure(report)) {
        investigate_failure(setup, program, &report->failure);
        try_pypy(setup, program, plan.problem, report);
    }
    if (report->failure.verdict == VERDICT_RE) {
        advise_on_sandbox(setup, program, must_text(&report->failure.errors));
    }
    bool never_started = report->passed == 0 && report->failure.verdict == VERDICT_RE;
    if (plan.problem->is_package && report->failure.verdict == VERDICT_MLE) {
        report->failure.verdict = VERDICT_RE;
    }
    return never_started ? prove_toolchain(setup, program) : EXIT_DONE;
}
