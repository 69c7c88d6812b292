#include "base/sizes.h"
#include "cli/judge_report.h"
#include "cli/judging_flags.h"
#include "cli/progress.h"
#include "os/terminal.h"
#include "own/own_cases.h"
#include "run/building.h"
#include "run/judge_program.h"
#include "text/language.h"
#include "tooling/as_problem.h"

enum { TESTS = FIRST_OWN_FLAG, INPUT };

struct request {
    const struct arguments *arguments;
    struct run_setup setup;
    struct problem problem;
    struct suite suite;
    struct string_list table;
    enum exit_status worst;
};

/* A program that is trouble for puri does not keep the others from their verdicts. */
struct entrant {
    struct program program;
    enum exit_status status;
};

static enum exit_status load_suite(struct request *request) {
    const struct tooling *problem = request->setup.problem;
    const char *const *values = request->arguments->values;
    if (values[TESTS]) {
        return suite_of_folder(problem, values[TESTS], &request->suite);
    }
    if (values[INPUT]) {
        return suite_of_file(problem, values[INPUT], &request->suite);
    }
    return make_suite(&request->problem, &request->suite);
}

static void report(struct request *request, const struct judged *judged) {
    if (request->arguments->values[JSON]) {
        print_judged_json(&request->setup, judged);
    } else {
        print_judged(&request->setup, judged);
        fputs(count_programs(request->arguments) > 1 ? "\n" : "", stdout);
    }
    fflush(stdout);
}

static enum exit_status judge_one(struct request *request, size_t index, struct program *program) {
    struct progress progress = {.program = program->name, .total = request->suite.count};
    struct judged judged = {.program = program,
                            .case_count = request->suite.count,
                            .hunt_command = command_for_program(request->arguments, index, "hunt",
                                                                NULL, &program->arena)};
    struct plan plan = {.problem = &request->problem, .suite = &request->suite};
    enum exit_status status =
        judge_program(&request->setup, program, plan, progress_observer(&progress), &judged.report);
    progress_clear();
    if (status == EXIT_DONE) {
        report(request, &judged);
        add_table_row(&request->table, program->name, &judged);
        status = report_has_failure(&judged.report) ? EXIT_REJECTED : EXIT_DONE;
    }
    report_release(&judged.report);
    return status;
}

static void build_batch(struct request *request, size_t first, struct entrant *batch,
                        size_t count) {
    for (size_t i = 0; i < count; i++) {
        batch[i].status =
            open_program(request->arguments, first + i, &request->setup, &batch[i].program);
        if (batch[i].status == EXIT_DONE) {
            build_begin(&request->setup, i, &batch[i].program);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (batch[i].status == EXIT_DONE) {
            progress_say(&(struct progress){.program = batch[i].program.name}, tr("compiling"));
            batch[i].status = build_finish(&request->setup, i, &batch[i].program);
        }
    }
    progress_clear();
}

/* One program to a core is compiled at once; then each has all the cores for its cases. */
static void judge_batch(struct request *request, size_t first, size_t count) {
    struct entrant batch[MOST_LANES];
    build_batch(request, first, batch, count);
    for (size_t i = 0; i < count; i++) {
        enum exit_status status = batch[i].status == EXIT_DONE
                                      ? judge_one(request, first + i, &batch[i].program)
                                      : batch[i].status;
        if (status > EXIT_REJECTED) {
            add_table_row(&request->table, batch[i].program.name, NULL);
        }
        request->worst = status > request->worst ? status : request->worst;
        program_release(&batch[i].program);
    }
}

static enum exit_status judge_all(struct request *request) {
    size_t count = count_programs(request->arguments);
    size_t cores = request->setup.pool.size;
    for (size_t first = 0; first < count && !ferror(stdout); first += cores) {
        judge_batch(request, first, smaller(cores, count - first));
    }
    if (count > 1 && !request->arguments->values[JSON]) {
        print_verdict_table(&request->table);
    }
    return request->worst;
}

static enum exit_status run(const struct arguments *arguments) {
    struct request request = {.arguments = arguments, .problem = problem_of(arguments->problem)};
    if (arguments->values[TESTS] && arguments->values[INPUT]) {
        complain("%s", tr("choose one of --tests and --input"));
        return EXIT_USAGE;
    }
    if (!read_judging_flags(arguments, &request.setup)) {
        return EXIT_USAGE;
    }
    enum exit_status status = pool_start(&request.setup.pool, request.setup.is_guarded, false);
    if (status == EXIT_DONE) {
        status = load_suite(&request);
    }
    if (status == EXIT_DONE) {
        request.table = string_list_new(&request.suite.arena);
        status = judge_all(&request);
    }
    suite_release(&request.suite);
    pool_stop(&request.setup.pool);
    return status;
}

const struct command judge_command = {
    .name = "judge",
    .operands = "PROBLEM PROGRAM...",
    .summary = N_("give programs a verdict under the problem's limits"),
    .details =
        N_("Compiles each PROGRAM, runs it in a sandbox on a fixed suite from small cases to "
           "full size, and gives a verdict: AC, WA, PE, TLE, MLE, OLE, RE or CE. A PROGRAM is "
           "a source file, or -- COMMAND ARG... for any other language."),
    .flags = {JUDGING_FLAGS,
              [TESTS] = {"tests", "DIR", N_("use the inputs in DIR; answer files are optional")},
              [INPUT] = {"input", "FILE", N_("use this one input")}},
    .takes_problem = true,
    .takes_program = true,
    .most_operands = SIZE_MAX,
    .run = run,
};
