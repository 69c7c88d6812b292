#include "base/sizes.h"
#include "cli/judge_report.h"
#include "cli/judging_flags.h"
#include "cli/own_notes.h"
#include "cli/progress.h"
#include "cli/study_report.h"
#include "host/building.h"
#include "host/judge_program.h"
#include "os/terminal.h"
#include "problem/own_problem.h"
#include "problem/saved_tests.h"
#include "text/language.h"

enum layout { LAYOUT_JSON, LAYOUT_EACH_IN_FULL, LAYOUT_STUDY };

struct request {
    const struct arguments *arguments;
    enum layout layout;
    struct run_setup setup;
    struct entries entries;
    struct problem problem; /* that is being judged, with its suite */
    struct suite suite;
    struct string_list table;
    struct study_report study;
    bool has_verdict;
    enum exit_status worst;
};

/* A program that is trouble for puri does not keep the others from their verdicts. */
struct entrant {
    struct entry *entry;
    struct program program;
    enum exit_status status;
};

static void note_status(struct request *request, enum exit_status status) {
    request->worst = status > request->worst ? status : request->worst;
}

static enum exit_status load_suite(struct request *request, const struct problem *problem) {
    const struct arguments *arguments = request->arguments;
    const double reference_seconds = request->problem.reference_seconds;
    request->problem = *problem;
    request->problem.reference_seconds = reference_seconds;
    if (option(arguments, "tests")) {
        return suite_of_folder(problem, option(arguments, "tests"), &request->suite);
    }
    if (option(arguments, "input")) {
        return suite_of_file(problem, option(arguments, "input"), &request->suite);
    }
    warn_of_shared_size(problem);
    return suite_of_problem(&request->problem, &request->suite);
}

static void report(struct request *request, const struct entry *entry,
                   const struct judged *judged) {
    request->has_verdict = true;
    note_status(request, report_has_failure(&judged->report) ? EXIT_REJECTED : EXIT_DONE);
    if (request->layout == LAYOUT_JSON) {
        print_judged_json(&request->setup, judged);
    } else if (request->layout == LAYOUT_STUDY) {
        study_report_add(&request->study, entry, judged);
    } else {
        print_judged(&request->setup, judged);
        fputs(request->entries.count > 1 ? "\n" : "", stdout);
        add_table_row(&request->table, judged->program->name, judged);
    }
    fflush(stdout);
}

static void report_unjudged(struct request *request, const struct entry *entry, const char *name) {
    if (request->layout == LAYOUT_STUDY) {
        study_report_add(&request->study, entry, NULL);
    } else if (request->layout == LAYOUT_EACH_IN_FULL) {
        add_table_row(&request->table, name, NULL);
    } else if (!request->arguments->problem) {
        print_unjudged_json(entry);
    }
}

/* A problem's own suite opens with its example. */
static bool has_failed_example(const struct request *request, const struct judged *judged) {
    return report_has_failure(&judged->report) && !judged->program->refusal &&
           judged->report.passed == 0 && is_example(&request->suite.cases[0].origin);
}

static void judge_one(struct request *request, struct entrant *entrant) {
    struct entry *entry = entrant->entry;
    struct program *program = &entrant->program;
    struct progress progress = {.program = program->name, .total = request->suite.count};
    const struct arguments *arguments = request->arguments;
    struct judged judged = {
        .program = program,
        .case_count = request->suite.count,
        .has_whole_suite = !option(arguments, "tests") && !option(arguments, "input"),
        .hunt_command =
            command_for_program(request->arguments, entry, "hunt", NULL, &program->arena)};
    struct plan plan = {.problem = &request->problem,
                        .suite = &request->suite,
                        .shrinks = request->study.is_markdown};
    if (entrant->status == EXIT_DONE) {
        entrant->status = judge_program(&request->setup, program, plan,
                                        progress_observer(&progress), &judged.report);
        progress_clear();
        judged.case_count -= judged.report.dropped;
    }
    if (entrant->status != EXIT_DONE) {
        note_status(request, entrant->status);
        report_unjudged(request, entry, program->name);
    } else if (entry->must_solve_example && has_failed_example(request, &judged)) {
        disown_entry(entry);
        report_unjudged(request, entry, program->name);
    } else {
        report(request, entry, &judged);
    }
    report_release(&judged.report);
}

static void build_batch(struct request *request, struct entry *entries, struct entrant *batch,
                        size_t count) {
    for (size_t i = 0; i < count; i++) {
        batch[i].entry = &entries[i];
        batch[i].status = open_entry(&entries[i], &request->setup, &batch[i].program);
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
static void judge_batch(struct request *request, struct entry *entries, size_t count) {
    struct entrant batch[MOST_LANES];
    build_batch(request, entries, batch, count);
    for (size_t i = 0; i < count; i++) {
        judge_one(request, &batch[i]);
        program_release(&batch[i].program);
    }
}

/* The entries are all of one problem, whose suite lasts only as long as they need it. */
static enum exit_status judge_group(struct request *request, struct entry *entries, size_t count) {
    enum exit_status status = load_suite(request, entries->problem);
    size_t cores = request->setup.pool.size;
    for (size_t first = 0; status == EXIT_DONE && first < count && !ferror(stdout);
         first += cores) {
        judge_batch(request, entries + first, smaller(cores, count - first));
    }
    suite_release(&request->suite);
    return status;
}

static size_t end_of_group(const struct entries *entries, size_t first) {
    size_t end = first;
    while (end < entries->count && entries->items[end].problem == entries->items[first].problem) {
        end++;
    }
    return end;
}

static enum exit_status judge_all(struct request *request) {
    const struct entries *entries = &request->entries;
    size_t next = 0;
    enum exit_status status = EXIT_DONE;
    if (entries->count != 0 && entries->items[0].problem) {
        request->problem = *entries->items[0].problem;
        status = start_running(&request->problem, &request->setup);
        while (status == EXIT_DONE && next < entries->count && entries->items[next].problem) {
            size_t end = end_of_group(entries, next);
            status = judge_group(request, entries->items + next, end - next);
            next = end;
        }
        stop_running(&request->setup);
    }
    for (; status == EXIT_DONE && next < entries->count; next++) {
        report_unjudged(request, &entries->items[next], entries->items[next].name);
    }
    return status;
}

static void print_summary(const struct request *request) {
    if (request->layout == LAYOUT_STUDY) {
        print_study_report(&request->study, request->entries.foreign_count);
    } else if (request->layout == LAYOUT_JSON) {
        print_foreign_count(stderr, request->entries.foreign_count);
    } else if (request->entries.count > 1) {
        print_verdict_table(&request->table);
    }
}

static bool read_flags(struct request *request) {
    const struct arguments *arguments = request->arguments;
    if (option(arguments, "tests") && option(arguments, "input")) {
        complain("%s", tr("choose one of --tests and --input"));
        return false;
    }
    if (option(arguments, "json") && option(arguments, "markdown")) {
        complain("%s", tr("choose one of --json and --markdown"));
        return false;
    }
    bool is_study = option(arguments, "markdown") || !request->arguments->problem;
    request->layout = is_study ? LAYOUT_STUDY : LAYOUT_EACH_IN_FULL;
    request->layout = option(arguments, "json") ? LAYOUT_JSON : request->layout;
    request->study.is_markdown = option(arguments, "markdown") != NULL;
    return read_judging_flags(request->arguments, &request->setup);
}

/* An input of one problem may happen to be legal in another. */
static bool do_inputs_fit(const struct request *request) {
    const struct arguments *arguments = request->arguments;
    const struct entries *entries = &request->entries;
    size_t second = end_of_group(entries, 0);
    if ((option(arguments, "tests") || option(arguments, "input")) && second < entries->count &&
        entries->items[second].problem) {
        complain("%s", tr("--tests and --input are for one problem, and these files are for "
                          "several"));
        return false;
    }
    return true;
}

/* Doubts alone are no success. A file that hints at no problem is one where the user may have
 * forgotten to name it, but not in the report on a pull request, which may hold any file. */
static bool has_only_doubts(const struct request *request) {
    bool has_doubt = false;
    for (size_t i = 0; i < request->entries.count; i++) {
        has_doubt |= !request->entries.items[i].is_unnumbered || !request->study.is_markdown;
    }
    return has_doubt && !request->has_verdict;
}

static enum exit_status run(const struct arguments *arguments) {
    struct request request = {.arguments = arguments};
    if (!read_flags(&request)) {
        return EXIT_USAGE;
    }
    request.worst = find_entries(arguments, request.setup.toolchain, &request.entries);
    request.table = string_list_new(&request.entries.arena);
    request.study.cells = string_list_new(&request.entries.arena);
    enum exit_status status = do_inputs_fit(&request) ? judge_all(&request) : EXIT_USAGE;
    if (status == EXIT_DONE) {
        print_summary(&request);
        status = has_only_doubts(&request) ? EXIT_USAGE : EXIT_DONE;
    }
    note_status(&request, status);
    writer_release(&request.study.folds);
    entries_release(&request.entries);
    return request.worst;
}

const struct command judge_command = {
    .name = "judge",
    .operands = "[PROBLEM] PROGRAM...",
    .summary = N_("give programs a verdict under the problem's limits"),
    .details =
        N_("Compiles each PROGRAM, runs it in a sandbox on a fixed suite from small cases to "
           "full size, and gives a verdict: AC, WA, PE, TLE, MLE, OLE, RE or CE. A PROGRAM is "
           "a source file, or -- COMMAND ARG... for any other language. Without PROBLEM, each "
           "file's path tells which it is for, folders are searched, and the result is one table."),
    .flags = {{"json", NULL, N_("print one JSON object to a program")},
              {"tests", "DIR", N_("use the inputs in DIR; answer files are optional")},
              {"input", "FILE", N_("use this one input")},
              {"markdown", NULL, N_("print a Markdown table, with shrunk counterexamples")}},
    .takes_problem = true,
    .takes_own_problem = true,
    .takes_program = true,
    .most_operands = SIZE_MAX,
    .run = run,
};
