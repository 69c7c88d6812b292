#include "problem/questions.h"

#include "base/core.h"
#include "host/judge_program.h"
#include "os/terminal.h"
#include "text/language.h"

struct question {
    enum actor first; /* only these helpers are built and asked */
    enum actor last;
    struct test_case test;
    struct text output; /* to be checked; optional */
    bool is_quiet;
    struct trial result;
};

static void keep_result(void *question, const struct trial *trial) {
    trial_copy(&((struct question *)question)->result, trial);
}

static enum exit_status put_question(struct run_setup *setup, struct question *question) {
    struct plan plan = {
        .suite = &(struct suite){&question->test, .count = 1},
        .consultation = {question->output, question->is_quiet, .keep = keep_result, question}};
    SCOPED(report) report = {0};
    const enum exit_status status =
        judge_program(setup, NULL, &plan, (struct observer){0}, &report);
    if (report.verdict != VERDICT_AC) {
        keep_result(question, &report.failure);
    }
    return status;
}

enum exit_status consult(struct run_setup *setup, struct test_case test, struct trial *result) {
    struct question question = {.test = test, .is_quiet = true};
    const enum exit_status status = put_question(setup, &question);
    *result = question.result;
    return status;
}

/* The result is to be released either way. */
static enum exit_status ask(const struct problem *problem, struct question *question) {
    struct problem part = *problem;
    for (enum actor actor = ACTOR_GENERATOR; actor < ACTOR_COUNT; actor++) {
        if (actor < question->first || actor > question->last) {
            part.helpers[actor].path = NULL;
        }
    }
    struct run_setup setup = {.time_factor = 1, .is_guarded = true};
    enum exit_status status = start_running(&part, &setup);
    status = status == EXIT_DONE ? put_question(&setup, question) : status;
    stop_running(&setup);
    return status;
}

enum exit_status ask_for_input(const struct problem *problem, const struct shape *shape,
                               struct writer *input) {
    const enum actor generator = generator_of(problem, shape->name);
    struct question question = {
        generator, generator,
        .test = {.origin = {shape->name, .size = 1}, .input = must_text(input)}};
    enum exit_status status = ask(problem, &question);
    replace_text(input, must_text(&question.result.input));
    trial_release(&question.result);
    return status;
}

enum exit_status ask_if_legal(const struct problem *problem, const struct file *input) {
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
    struct question question = {ACTOR_VALIDATOR, ACTOR_LAST_VALIDATOR,
                                .test = {input->name, .input = input->text}};
    enum exit_status status = ask(problem, &question);
    if (question.result.doubt == DOUBT_ILLEGAL) {
        complain(tr("%s exited with status %d, so the input is illegal"),
                 problem->helpers[question.result.culprit].path, question.result.run.exit_status);
        complain_quoting(must_text(&question.result.errors));
        status = EXIT_REJECTED;
    }
    trial_release(&question.result);
    return status;
}

static enum exit_status ask_reference(const struct problem *problem, const struct file *input,
                                      struct question *question) {
    if (!problem->helpers[ACTOR_REFERENCE].path) {
        complain("%s", tr("nothing here knows the answer: give a --reference"));
        return EXIT_USAGE;
    }
    SCOPED(writer) exact = {0};
    puri_error error;
    enum exit_status status =
        problem->respell(problem->self, input->text, &exact, &error) == PURI_OK
            ? EXIT_DONE
            : report_failure(input->name, &error);
    question->test = (struct test_case){input->name, .input = must_text(&exact)};
    status = status == EXIT_DONE ? ask(problem, question) : status;
    return status;
}

enum exit_status ask_for_answer(const struct problem *problem, struct arena *arena,
                                const struct file *input, struct text *answer) {
    struct question question = {ACTOR_REFERENCE, .last = ACTOR_REFERENCE};
    enum exit_status status = ask_reference(problem, input, &question);
    *answer = must_text(&question.result.expected);
    answer->bytes = must_string(arena, *answer);
    trial_release(&question.result);
    return status;
}

enum exit_status ask_if_right(const struct problem *problem, const struct file *input,
                              struct text output, puri_error *objection) {
    if (problem->core) {
        const puri_status status = core_check(problem->core, input->text, output, objection);
        if (status == PURI_WRONG_ANSWER) {
            return EXIT_REJECTED;
        }
        return status == PURI_OK ? EXIT_DONE : report_failure(input->name, objection);
    }
    struct question question = {ACTOR_REFERENCE, ACTOR_CHECKER, .output = output};
    enum exit_status status = ask_reference(problem, input, &question);
    const enum verdict verdict = question.result.verdict;
    *objection = question.result.objection;
    trial_release(&question.result);
    return status == EXIT_DONE && verdict != VERDICT_AC && verdict != VERDICT_PE ? EXIT_REJECTED
                                                                                 : status;
}
