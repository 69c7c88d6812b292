#include "export/own_data.h"

#include "host/mishap.h"
#include "judge/input_table.h"
#include "os/terminal.h"
#include "problem/saved_tests.h"
#include "text/language.h"

/* For the reference's slow runs together. */
enum { SLOW_SECONDS = 120 };

struct answering {
    struct problem *problem;
    struct arena arena;
    struct own_data *data;
    struct run_setup setup;
    struct assistants assistants;
    struct trial trial;
    struct input_table kept;
    bool is_within_limits; /* the reference, on the trial */
};

/* Takes the trial as far as a judged program would get it. */
static enum exit_status ask_assistants(struct answering *self, enum passage_end *end) {
    struct passage passage = passage_begin(&self->assistants, &self->trial);
    const struct limits limits =
        toolchain_limits(self->setup.assistants[ACTOR_REFERENCE].program->toolchain, self->problem);
    self->is_within_limits = false;
    for (*end = PASSAGE_GOES_ON; *end == PASSAGE_GOES_ON && passage.actor != ACTOR_PROGRAM;) {
        struct step step = {.input = must_text(&self->trial.input)};
        passage_step(&self->assistants, &passage, &self->trial, &step);
        struct outcome outcome;
        enum exit_status status = own_problem_run(&self->setup, step, &self->arena, &outcome);
        if (status != EXIT_DONE) {
            return status;
        }
        self->data->exits_with_0[step.actor] |=
            is_validator(step.actor) && run_succeeded(&outcome.run);
        self->is_within_limits = outcome.run.seconds <= limits.seconds &&
                                 outcome.run.memory <= limits.megabytes * MEBIBYTE;
        *end = passage_hear(&self->assistants, &passage, &self->trial, &outcome);
    }
    return *end == PASSAGE_BROKEN ? report_mishap(&self->setup, &self->assistants.breakdown, 0)
                                  : EXIT_DONE;
}

/* The reference becomes an accepted submission, and all the other answers are its own. */
static enum exit_status hold_reference_to(struct answering *self, const struct test_case *test) {
    const struct problem *problem = self->problem;
    const struct text output = must_text(&self->trial.expected);
    puri_error objection;
    bool is_right =
        verdict_on_output(problem, test->input, test->answer, output, &objection) != VERDICT_WA;
    if (!is_right && problem->helpers[ACTOR_CHECKER].path) {
        const struct step step = {.actor = ACTOR_CHECKER,
                                  .input = output,
                                  .case_input = test->input,
                                  .case_answer = test->answer};
        struct outcome outcome;
        enum exit_status status = own_problem_run(&self->setup, step, &self->arena, &outcome);
        if (status != EXIT_DONE) {
            return status;
        }
        is_right = outcome.run.exit_status == STATUS_ACCEPTS;
    }
    if (!is_right) {
        complain(tr("%s disagrees with the answer file of %s, so nothing is exported"),
                 problem->helpers[ACTOR_REFERENCE].path, test->name);
    }
    return is_right ? EXIT_DONE : EXIT_REJECTED;
}

/* With the line ends that the format asks for. */
static struct text as_answer_file(struct text answer, struct arena *arena) {
    char *bytes = must_take(arena, answer.length + 1, 1);
    size_t length = 0;
    for (size_t i = 0; i < answer.length; i++) {
        if (answer.bytes[i] != '\r') {
            bytes[length++] = answer.bytes[i];
        }
    }
    if (length != 0 && bytes[length - 1] != '\n') {
        bytes[length++] = '\n';
    }
    return (struct text){bytes, length};
}

static void keep(struct answering *self, struct test_case test) {
    struct suite *suite = &self->data->suite;
    const bool is_users = is_users_own(test.name, &test.origin);
    test.input = must_text(&self->trial.input);
    if ((*input_table_at(&self->kept, fingerprint_of(test.input)))++ != 0) {
        return;
    }
    self->data->sample_count += is_users && is_sample(self->problem, test.name);
    test.name = must_format(&suite->arena, "%s", test.name);
    test.answer = as_answer_file(test.answer.bytes ? test.answer : must_text(&self->trial.expected),
                                 &suite->arena);
    suite_add(suite, test);
}

static enum exit_status answer_case(struct answering *self, const struct test_case *test) {
    trial_set_case(&self->trial, test);
    trial_set_expected(&self->trial, (struct text){0});
    enum passage_end end = PASSAGE_GOES_ON;
    enum exit_status status = ask_assistants(self, &end);
    if (status == EXIT_DONE && test->answer.bytes) {
        status = hold_reference_to(self, test);
    }
    if (status != EXIT_DONE) {
        return status;
    }
    if (end == PASSAGE_DROPPED) {
        self->data->illegal++;
    } else if (is_users_own(test->name, &test->origin) ||
               (self->trial.has_expected && self->is_within_limits)) {
        keep(self, *test);
    } else {
        self->data->unanswered++;
    }
    return EXIT_DONE;
}

/* A statement needs a sample: the first case that is not tiny, or else the last. */
static void choose_sample(struct own_data *data) {
    enum { SAMPLE_SIZE = 4 };
    struct test_case *cases = data->suite.cases;
    size_t chosen = 0;
    while (chosen + 1 < data->suite.count && cases[chosen].origin.size < SAMPLE_SIZE) {
        chosen++;
    }
    const struct test_case sample = cases[chosen];
    memmove(cases + 1, cases, chosen * sizeof *cases);
    cases[0] = sample;
    data->sample_count = 1;
}

static enum exit_status answer_suite(struct answering *self, const struct suite *suite) {
    struct own_data *data = self->data;
    self->assistants = (struct assistants){
        .problem = self->problem,
        .reach = {.limit = self->problem->reference_seconds, .slow_budget = SLOW_SECONDS}};
    enum exit_status status = EXIT_DONE;
    for (size_t i = 0; i < suite->count && status == EXIT_DONE; i++) {
        status = answer_case(self, &suite->cases[i]);
    }
    if (status != EXIT_DONE) {
        return status;
    }
    if (data->sample_count == 0 && data->suite.count != 0) {
        choose_sample(data);
    }
    if (data->suite.count == data->sample_count && data->illegal != 0) {
        return report_mishap(&self->setup, &self->assistants.first_drop, data->illegal);
    }
    if (data->suite.count == data->sample_count) {
        complain(tr("%s has answered nothing but the samples, and a package needs secret cases"),
                 self->problem->helpers[ACTOR_REFERENCE].path);
        return EXIT_USAGE;
    }
    return EXIT_DONE;
}

enum exit_status make_own_data(const struct problem *problem, struct own_data *data) {
    struct problem running = *problem;
    struct answering self = {&running, .data = data,
                             .setup = {.time_factor = 1, .is_guarded = true}};
    struct suite suite = {0};
    enum exit_status status = start_running(&running, &self.setup);
    if (status == EXIT_DONE) {
        status = suite_of_problem(problem, &suite);
    }
    if (status == EXIT_DONE) {
        status = answer_suite(&self, &suite);
    }
    stop_running(&self.setup);
    arena_release(&self.arena);
    suite_release(&suite);
    input_table_release(&self.kept);
    trial_release(&self.trial);
    assistants_release(&self.assistants);
    return status;
}
