#include "host/judge_program.h"

#include "host/process_runner.h"
#include "host/program_files.h"
#include "os/files.h"
#include "os/terminal.h"
#include "report/render/plain_text.h"
#include "text/language.h"
#include "text/text_lines.h"

static void release_helpers(struct run_setup *setup) {
    for (size_t i = 0; i < ACTOR_COUNT; i++) {
        program_release(&setup->helpers[i]);
        setup->helpers[i] = (struct program){0};
    }
}

enum exit_status take_problem(const struct problem *problem, struct run_setup *setup) {
    release_helpers(setup);
    setup->problem = problem;
    enum exit_status status = EXIT_DONE;
    for (enum actor actor = ACTOR_GENERATOR; actor < ACTOR_COUNT && status == EXIT_DONE; actor++) {
        status = problem->helpers[actor].path ? open_helper(setup, actor) : EXIT_DONE;
    }
    return status;
}

enum exit_status start_running(const struct problem *problem, struct run_setup *setup) {
    enum exit_status status =
        pool_start(&setup->pool, setup->is_guarded, setup->expects_helpers || has_helpers(problem));
    return status == EXIT_DONE ? take_problem(problem, setup) : status;
}

void stop_running(struct run_setup *setup) {
    release_helpers(setup);
    pool_stop(&setup->pool);
}

static enum exit_status report_broken_toolchain(const struct run_setup *setup,
                                                const struct program *program, struct text said) {
    complain(tr("%s cannot build and run even an empty program here, so there is no verdict"),
             program->tool);
    complain_quoting(said);
    if (setup->is_guarded) {
        complain(
            "%s",
            tr("if it works outside puri, the sandbox is the likely cause; --no-sandbox lifts it"));
    }
    return EXIT_FAULT;
}

/* The C library's words for the guards' two errors, less the letter whose case varies. */
static bool tells_of_denial(struct text said) {
    return text_after(said, "ermission denied").bytes ||
           text_after(said, "peration not permitted").bytes;
}

enum exit_status judge_program(struct run_setup *setup, struct program *program, struct plan *plan,
                               struct observer observer, struct report *report) {
    struct program *programs[ACTOR_COUNT] = {program};
    for (enum actor actor = ACTOR_GENERATOR; actor < ACTOR_COUNT; actor++) {
        programs[actor] = setup->problem->helpers[actor].path ? &setup->helpers[actor] : NULL;
    }
    enum exit_status status = carry_out(setup, programs, plan, observer, report);
    if (status != EXIT_DONE) {
        return status;
    }
    if (report->fault.status != PURI_OK) {
        return report_generator_fault(&report->fault);
    }
    const struct trial *failure = &report->failure;
    if (failure->doubt == DOUBT_TOOLCHAIN) {
        return report_broken_toolchain(setup, programs[failure->culprit],
                                       must_text(&failure->errors));
    }
    if (!program) {
        const bool is_answer = plan->consultation.is_quiet ||
                               (!gives_verdict(plan) && failure->doubt == DOUBT_ILLEGAL &&
                                is_validator(failure->culprit));
        return report->verdict == VERDICT_UNDECIDED && !is_answer ? complain_undecided(plan, report)
                                                                  : EXIT_DONE;
    }
    if ((report->verdict == VERDICT_CE || report->verdict == VERDICT_RE) && setup->is_guarded &&
        program->recipe && tells_of_denial(must_text(&failure->errors))) {
        program_advise(program,
                       N_("The sandbox is the likely cause. If you trust this program, "
                          "--no-sandbox lifts it."),
                       "");
    }
    return EXIT_DONE;
}

enum exit_status build_programs(struct run_setup *setup, struct program *const *programs,
                                size_t count) {
    _Static_assert((int)MOST_LANES <= (int)ACTOR_COUNT, "each takes an actor's place");
    struct program *all[ACTOR_COUNT] = {0};
    memcpy(all, programs, count * sizeof(struct program *));
    SCOPED(report) report;
    return carry_out(setup, all, &(struct plan){0}, (struct observer){0}, &report);
}
