#include "problem/own_commands.h"

#include "host/mishap.h"
#include "judge/verdict.h"
#include "os/terminal.h"
#include "problem/own_problem.h"
#include "text/language.h"

struct session {
    struct problem problem;
    struct run_setup setup;
    struct arena *arena;
};

static bool has_ended_well(enum actor actor, const struct run *run) {
    if (actor == ACTOR_CHECKER) {
        return checker_has_ruled(run);
    }
    return is_validator(actor) ? validator_accepts(run) : run_succeeded(run);
}

/* EXIT_USAGE, reported, if the program fails; the outcome then says how. */
static enum exit_status consult(struct session *session, struct step step,
                                struct outcome *outcome) {
    enum exit_status status = own_problem_run(&session->setup, step, session->arena, outcome);
    if (status != EXIT_DONE || has_ended_well(step.actor, &outcome->run)) {
        return status;
    }
    struct mishap mishap = {.actor = step.actor, .run = outcome->run};
    write_bytes(&mishap.errors, outcome->errors.bytes, outcome->errors.length);
    status = report_mishap(&session->setup, &mishap, 0);
    writer_release(&mishap.errors);
    return status;
}

/* Only the programs that are named are built. */
static enum exit_status start(struct session *session, enum actor first, enum actor last) {
    session->setup = (struct run_setup){.time_factor = 1, .is_guarded = true};
    for (enum actor actor = ACTOR_GENERATOR; actor < ACTOR_COUNT; actor++) {
        if (actor < first || actor > last) {
            session->problem.helpers[actor].path = NULL;
        }
    }
    return start_running(&session->problem, &session->setup);
}

static enum exit_status respell(const struct problem *problem, const char *name, struct text input,
                                struct writer *out) {
    puri_error error;
    return problem->respell(problem->self, input, out, &error) == PURI_OK
               ? EXIT_DONE
               : report_failure(name, &error);
}

enum exit_status own_generate(const struct problem *problem, struct arena *arena,
                              struct writer *input) {
    struct session session = {*problem, .arena = arena};
    struct outcome outcome = {0};
    const struct step step = {.actor = ACTOR_GENERATOR, .input = must_text(input)};
    enum exit_status status = start(&session, ACTOR_GENERATOR, ACTOR_GENERATOR);
    status = status == EXIT_DONE ? consult(&session, step, &outcome) : status;
    stop_running(&session.setup);
    return status == EXIT_DONE
               ? respell(problem, problem->helpers[ACTOR_GENERATOR].path, outcome.output, input)
               : status;
}

enum exit_status own_validate(const struct problem *problem, struct arena *arena,
                              const struct file *input) {
    puri_error error;
    if (!problem->core && !problem->format && !problem->helpers[ACTOR_VALIDATOR].path) {
        complain("%s", tr("there is nothing to hold the input to: give --format or --validator"));
        return EXIT_USAGE;
    }
    if (problem->validate(problem->self, input->text, &error) != PURI_OK) {
        report_failure(input->name, &error);
        return EXIT_REJECTED;
    }
    if (!problem->helpers[ACTOR_VALIDATOR].path) {
        return EXIT_DONE;
    }
    struct session session = {*problem, .arena = arena};
    struct outcome outcome = {0};
    enum exit_status status = start(&session, ACTOR_VALIDATOR, ACTOR_LAST_VALIDATOR);
    for (enum actor actor = ACTOR_VALIDATOR; is_validator(actor) && status == EXIT_DONE; actor++) {
        if (problem->helpers[actor].path) {
            status =
                consult(&session, (struct step){.actor = actor, .input = input->text}, &outcome);
        }
    }
    stop_running(&session.setup);
    bool has_refused = outcome.run.ending == ENDED_BY_ITSELF && !validator_accepts(&outcome.run);
    return has_refused ? EXIT_REJECTED : status;
}

/* The setup's pool is to be stopped either way. */
static enum exit_status ask_reference(struct session *session, enum actor last,
                                      const struct file *input, struct writer *exact,
                                      struct outcome *outcome) {
    const struct problem *problem = &session->problem;
    enum exit_status status = start(session, ACTOR_REFERENCE, last);
    if (status == EXIT_DONE && !problem->helpers[ACTOR_REFERENCE].path) {
        complain("%s", tr("nothing here knows the answer: give a --reference"));
        return EXIT_USAGE;
    }
    status = status == EXIT_DONE ? respell(problem, input->name, input->text, exact) : status;
    const struct step step = {.actor = ACTOR_REFERENCE, .input = must_text(exact)};
    return status == EXIT_DONE ? consult(session, step, outcome) : status;
}

enum exit_status own_solve(const struct problem *problem, struct arena *arena,
                           const struct file *input, struct text *answer) {
    struct session session = {*problem, .arena = arena};
    struct writer exact = {0};
    struct outcome outcome = {0};
    enum exit_status status = ask_reference(&session, ACTOR_REFERENCE, input, &exact, &outcome);
    *answer = outcome.output;
    stop_running(&session.setup);
    writer_release(&exact);
    return status;
}

enum exit_status own_check(const struct problem *problem, struct arena *arena,
                           const struct file *input, struct text output, puri_error *objection) {
    struct session session = {*problem, .arena = arena};
    struct writer exact = {0};
    struct outcome outcome = {0};
    enum exit_status status = ask_reference(&session, ACTOR_CHECKER, input, &exact, &outcome);
    if (status == EXIT_DONE && problem->helpers[ACTOR_CHECKER].path) {
        const struct step step = {.actor = ACTOR_CHECKER,
                                  .input = output,
                                  .case_input = must_text(&exact),
                                  .case_answer = outcome.output};
        status = consult(&session, step, &outcome);
        object_as_checker(outcome.output, objection);
        status = outcome.run.exit_status == STATUS_REJECTS ? EXIT_REJECTED : status;
    } else if (status == EXIT_DONE && verdict_on_output(problem, must_text(&exact), outcome.output,
                                                        output, objection) == VERDICT_WA) {
        status = EXIT_REJECTED;
    }
    stop_running(&session.setup);
    writer_release(&exact);
    return status;
}
