#include "export/test_data.h"

#include "host/judge_program.h"
#include "memory/hash_table.h"
#include "os/terminal.h"
#include "problem/saved_tests.h"
#include "text/language.h"

struct answering {
    const struct problem *problem;
    struct test_data *data;
    struct limits limits; /* the reference's, as a submission */
    struct hash_table kept;
};

/* With the line ends that the format asks for, unless outputs are held to the very bytes. */
static struct text as_answer_file(struct text answer, bool is_exact, struct arena *arena) {
    char *bytes = must_take(arena, answer.length + 1, 1);
    size_t length = 0;
    for (size_t i = 0; i < answer.length; i++) {
        if (is_exact || answer.bytes[i] != '\r') {
            bytes[length++] = answer.bytes[i];
        }
    }
    if (!is_exact && length != 0 && bytes[length - 1] != '\n') {
        bytes[length++] = '\n';
    }
    return (struct text){bytes, length};
}

static void keep(void *context, const struct trial *trial) {
    struct answering *self = context;
    struct suite *suite = &self->data->suite;
    const bool is_users = is_users_own(trial->name, &trial->origin);
    const struct text input = must_text(&trial->input);
    const bool is_over =
        trial->run.seconds > self->limits.seconds || has_overrun_memory(&trial->run, self->limits);
    if (!trial->has_expected || (is_over && !is_users)) {
        self->data->unanswered++;
    } else if ((*hash_table_at(&self->kept, hash_of(input)))++ == 0) {
        self->data->sample_count += is_users && is_sample(self->problem, trial->name);
        suite_add(suite, (struct test_case){
                             must_string(&suite->arena, text_of(trial->name)), trial->origin, input,
                             trial->scale,
                             as_answer_file(must_text(&trial->expected),
                                            self->problem->comparison.spacing == SPACING_EXACT,
                                            &suite->arena),
                             trial->shapes, trial->comparison});
    }
}

/* A statement needs a sample: the first case that is not tiny, or else the last. */
static void choose_sample(struct test_data *data) {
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

static enum exit_status answer_suite(struct run_setup *setup, struct suite *suite,
                                     struct test_data *data) {
    const struct problem *problem = setup->problem;
    struct answering self = {
        problem, data,
        .limits = toolchain_limits(setup->helpers[ACTOR_REFERENCE].toolchain, problem)};
    struct plan plan = {.suite = suite,
                        .extends_suite = true,
                        .consultation = {.vets_answers = true, .keep = keep, .context = &self}};
    SCOPED(report) report;
    enum exit_status status = judge_program(setup, NULL, &plan, (struct observer){0}, &report);
    data->unanswered += report.set_aside[DOUBT_UNFINISHED];
    data->illegal = report_count_set_aside(&report) - report.set_aside[DOUBT_UNFINISHED];
    memcpy(data->exits_with_0, report.accepts_with_0, sizeof data->exits_with_0);
    hash_table_release(&self.kept);
    if (status == EXIT_DONE && data->sample_count == 0 && data->suite.count != 0) {
        choose_sample(data);
    }
    if (status == EXIT_DONE && data->suite.count == data->sample_count) {
        complain(tr("%s has answered nothing but the samples, and a package needs secret cases"),
                 problem->helpers[ACTOR_REFERENCE].path);
        return EXIT_USAGE;
    }
    return status;
}

enum exit_status make_test_data(const struct problem *problem, struct test_data *data) {
    struct run_setup setup = {.time_factor = 1, .is_guarded = true};
    SCOPED(suite) suite = {0};
    enum exit_status status = start_running(problem, &setup);
    status = status == EXIT_DONE ? suite_of_problem(problem, &suite) : status;
    status = status == EXIT_DONE ? answer_suite(&setup, &suite, data) : status;
    stop_running(&setup);
    return status;
}
