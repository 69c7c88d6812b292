#include "problem/own_commands.h"

#include "host/mishap.h"
#include "judge/verdict.h"
#include "os/terminal.h"
#include "text/language.h"

static bool has_ended_well(enum actor actor, const struct run *run) {
    if (actor == ACTOR_CHECKER) {
        return checker_has_ruled(run);
    }
    return is_validator(actor) ? validator_accepts(run) : run_succeeded(run);
}

/* EXIT_USAGE, reported, if the program fails; the outcome then says how. */
static enum exit_status consult(struct own_problem *own, const struct run_setup *setup,
                                struct step step, struct outcome *outcome) {
    enum exit_status status = own_problem_run(own, setup, step, outcome);
    if (status != EXIT_DONE || has_ended_well(step.actor, &outcome->run)) {
        return status;
    }
    struct mishap mishap = {.actor = step.actor, .run = outcome->run};
    write_bytes(&mishap.errors, outcome->errors.bytes, outcome->errors.length);
    status = report_mishap(setup, &mishap, 0);
    writer_release(&mishap.errors);
    return status;
}

/* Only the programs that are named are built. */
static enum exit_status start(struct own_problem *own, struct run_setup *setup, enum actor first,
                              enum actor last) {
    *setup = (struct run_setup){.time_factor = 1, .is_guarded = true};
    for (enum actor actor = ACTOR_GENERATOR; actor < ACTOR_COUNT; actor++) {
        own->problem.has_program[actor] &= actor >= first && actor <= last;
    }
    return start_running(&own->tooling, setup);
}

static enum exit_status respell(const struct own_problem *own, const char *name, struct text input,
                                struct writer *out) {
    puri_error error;
    return own->problem.respell(own->problem.self, input, out, &error) == PURI_OK
               ? EXIT_DONE
               : report_failure(name, &error);
}

enum exit_status own_generate(struct own_problem *own, struct writer *input) {
    struct run_setup setup;
    struct outcome outcome = {0};
    const struct step step = {.actor = ACTOR_GENERATOR, .input = must_text(input)};
    enum exit_status status = start(own, &setup, ACTOR_GENERATOR, ACTOR_GENERATOR);
    status = status == EXIT_DONE ? consult(own, &setup, step, &outcome) : status;
    pool_stop(&setup.pool);
    return status == EXIT_DONE
               ? respell(own, own->settings.programs[ACTOR_GENERATOR], outcome.output, input)
               : status;
}

enum exit_status own_validate(struct own_problem *own, const struct file *input) {
    const struct problem *problem = &own->problem;
    puri_error error;
    if (!own->format && !problem->has_program[ACTOR_VALIDATOR]) {
        complain("%s", tr("there is nothing to hold the input to: give --format or --validator"));
        return EXIT_USAGE;
    }
    if (problem->validate(problem->self, input->text, &error) != PURI_OK) {
        report_failure(input->name, &error);
        return EXIT_REJECTED;
    }
    if (!problem->has_program[ACTOR_VALIDATOR]) {
        return EXIT_DONE;
    }
    struct run_setup setup;
    struct outcome outcome = {0};
    enum exit_status status = start(own, &setup, ACTOR_VALIDATOR, ACTOR_LAST_VALIDATOR);
    for (enum actor actor = ACTOR_VALIDATOR; is_validator(actor) && status == EXIT_DONE; actor++) {
        if (problem->has_program[actor]) {
            status =
                consult(own, &setup, (struct step){.actor = actor, .input = input->text}, &outcome);
        }
    }
    pool_stop(&setup.pool);
    bool has_refused = outcome.run.ending == ENDED_BY_ITSELF && !validator_accepts(&outcome.run);
    return has_refused ? EXIT_REJECTED : status;
}

/* The setup's pool is to be stopped either way. */
static enum exit_status ask_reference(struct own_problem *own, struct run_setup *setup,
                                      enum actor last, const struct file *input,
                                      struct writer *exact, struct outcome *outcome) {
    enum exit_status status = start(own, setup, ACTOR_REFERENCE, last);
    if (status == EXIT_DONE && !own->problem.has_program[ACTOR_REFERENCE]) {
        complain("%s", tr("nothing here knows the answer: give a --reference"));
        return EXIT_USAGE;
    }
    status = status == EXIT_DONE ? respell(own, input->name, input->text, exact) : status;
    const struct step step = {.actor = ACTOR_REFERENCE, .input = must_text(exact)};
    return status == EXIT_DONE ? consult(own, setup, step, outcome) : status;
}

enum exit_status own_solve(struct own_problem *own, const struct file *input, struct text *answer) {
    struct run_setup setup;
    struct writer exact = {0};
    struct outcome outcome = {0};
    enum exit_status status = ask_reference(own, &setup, ACTOR_REFERENCE, input, &exact, &outcome);
    *answer = outcome.output;
    pool_stop(&setup.pool);
    writer_release(&exact);
    return status;
}

enum exit_status own_check(struct own_problem *own, const struct file *input, struct text output,
                           puri_error *objection) {
    struct run_setup setup;
    struct writer exact = {0};
    struct outcome outcome = {0};
    enum exit_status status = ask_reference(own, &setup, ACTOR_CHECKER, input, &exact, &outcome);
    if (status == EXIT_DONE && own->problem.has_program[ACTOR_CHECKER]) {
        const struct step step = {.actor = ACTOR_CHECKER,
                                  .input = output,
                                  .case_input = must_text(&exact),
                                  .case_answer = outcome.output};
        status = consult(own, &setup, step, &outcome);
        object_as_checker(outcome.output, objection);
        status = outcome.run.exit_status == STATUS_REJECTS ? EXIT_REJECTED : status;
    } else if (status == EXIT_DONE &&
               verdict_on_output(&own->problem, must_text(&exact), outcome.output, output,
                                 objection) == VERDICT_WA) {
        status = EXIT_REJECTED;
    }
    pool_stop(&setup.pool);
    writer_release(&exact);
    return status;
}
