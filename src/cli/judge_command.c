#include "base/sizes.h"
#include "cli/judging_flags.h"
#include "cli/problem_flags.h"
#include "cli/progress.h"
#include "cli/results.h"
#include "cli/suggest.h"
#include "host/judge_program.h"
#include "os/terminal.h"
#include "problem/companion_tests.h"
#include "problem/fitted_draft.h"
#include "problem/saved_tests.h"
#include "text/language.h"

struct request {
    const struct arguments *arguments;
    struct run_setup setup;
    struct entries entries;
    struct fitted_problem fitted;
    struct suite suite;
    struct results results;
    double fix_seconds;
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

static bool has_chosen_inputs(const struct arguments *arguments) {
    return option(arguments, "tests") || option(arguments, "input");
}

static enum exit_status load_suite(struct request *request, const struct problem *problem) {
    const struct arguments *arguments = request->arguments;
    enum exit_status status = take_problem(problem, &request->setup);
    const char *saved = NULL;
    status = status == EXIT_DONE ? companion_file_of(arguments, &saved) : status;
    if (status != EXIT_DONE) {
        return status;
    }
    if (saved) {
        return suite_of_companion_file(problem, saved, &request->suite);
    }
    if (option(arguments, "tests")) {
        return suite_of_folder(problem, option(arguments, "tests"), &request->suite);
    }
    if (option(arguments, "input")) {
        return suite_of_file(problem, option(arguments, "input"), &request->suite);
    }
    warn_of_shared_size(problem);
    status = fit_draft(&request->setup, &request->fitted);
    return status == EXIT_DONE ? suite_of_problem(request->setup.problem, &request->suite) : status;
}

static void report(struct request *request, const struct entry *entry, const struct plan *plan,
                   const struct report *report) {
    const struct arguments *arguments = request->arguments;
    struct subject subject = subject_of(arguments, entry, plan, report);
    subject.has_chosen_inputs = has_chosen_inputs(arguments);
    if (report_has_failure(report) && has_case(report) && !request->results.hunt_command) {
        request->results.hunt_command =
            hunt_command_line(&subject.invocation, "", arguments->arena);
    }
    SCOPED(document) document = compose_report(&subject);
    results_add(&request->results, &document);
    note_status(request, status_of(report));
}

/* With its problem named, a program's trouble is on standard error, and has no line of JSON. */
static void report_unjudged(struct request *request, const struct entry *entry, const char *name) {
    const bool is_json = request->results.layout == AS_JSON;
    if (is_json && request->arguments->problem) {
        return;
    }
    const puri_language language = language_current();
    language_set(is_json ? PURI_ENGLISH : language);
    SCOPED(document) document = document_open(name, entry->problem);
    const char *reason = entry->problem ? tr("puri had trouble with it; see standard error.")
                                        : entry_reason(entry, &document.arena);
    set_headline(&document, RESULT_UNJUDGED, tr("not judged"));
    document.cells[COLUMN_CAUSE] = reason;
    set_fact(document.facts, "reason", json_string(reason));
    language_set(language);
    results_add(&request->results, &document);
}

static void judge_one(struct request *request, struct entrant *entrant) {
    struct entry *entry = entrant->entry;
    struct program *program = &entrant->program;
    struct progress progress = {.program = program->name, .suite = &request->suite};
    SCOPED(report) judged = {0};
    struct plan plan = {.suite = &request->suite,
                        .extends_suite = !has_chosen_inputs(request->arguments),
                        .runs_every_case = option(request->arguments, "tests") != NULL,
                        .shrinks = request->results.layout == AS_MARKDOWN,
                        .fix_seconds = request->fix_seconds};
    if (entrant->status == EXIT_DONE) {
        entrant->status =
            judge_program(&request->setup, program, &plan, progress_observer(&progress), &judged);
        progress_clear();
    }
    if (entrant->status != EXIT_DONE) {
        note_status(request, entrant->status);
        report_unjudged(request, entry, program->name);
    } else if (entry->must_solve_example && has_failed_at_once(entry->problem, &judged)) {
        disown_entry(entry);
        report_unjudged(request, entry, program->name);
    } else {
        report(request, entry, &plan, &judged);
    }
}

static void build_batch(struct request *request, struct entry *entries, struct entrant *batch,
                        size_t count) {
    struct program *programs[MOST_LANES];
    for (size_t i = 0; i < count; i++) {
        batch[i].entry = &entries[i];
        batch[i].status = open_entry(&entries[i], &request->setup, &batch[i].program);
        programs[i] = batch[i].status == EXIT_DONE ? &batch[i].program : NULL;
    }
    if (count > 1) {
        note_status(request, build_programs(&request->setup, programs, count));
    }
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
    fitted_problem_release(&request->fitted);
    /* One problem of a study that is out of order does not keep the others from their verdicts. */
    if (status == EXIT_DONE || request->arguments->problem ||
        has_chosen_inputs(request->arguments)) {
        return status;
    }
    note_status(request, status);
    for (size_t i = 0; i < count; i++) {
        report_unjudged(request, &entries[i], entries[i].name);
    }
    return EXIT_DONE;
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
        for (size_t i = 0; i < entries->count && entries->items[i].problem; i++) {
            request->setup.expects_helpers |= has_helpers(entries->items[i].problem);
        }
        status = start_running(&(struct problem){0}, &request->setup);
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
    request->results.layout = option(arguments, "json")       ? AS_JSON
                              : option(arguments, "markdown") ? AS_MARKDOWN
                              : arguments->problem            ? EACH_IN_FULL
                                                              : AS_STUDY;
    if (option(arguments, "fix-seconds") && !option(arguments, "markdown")) {
        complain("%s", tr("judge looks for a fix only with --markdown; hunt always does"));
        return false;
    }
    request->fix_seconds = option(arguments, "markdown") ? USUAL_FIX_SECONDS : 0;
    return real_option(arguments, "fix-seconds", 0, 86400, &request->fix_seconds) &&
           read_judging_flags(request->arguments, &request->setup);
}

/* An input of one problem may happen to be legal in another. */
static bool do_inputs_fit(const struct request *request) {
    const struct entries *entries = &request->entries;
    size_t second = end_of_group(entries, 0);
    if (has_chosen_inputs(request->arguments) && second < entries->count &&
        entries->items[second].problem) {
        complain("%s", tr("--tests and --input are for one problem, and these files are for "
                          "several"));
        return false;
    }
    return true;
}

/* Doubts alone are no success, and nor are inputs that nothing was run on. A file that hints at no
 * problem is one where the user may have forgotten to name it, but not in the report on a pull
 * request, which may hold any file. */
static bool has_only_doubts(const struct request *request) {
    const struct results *results = &request->results;
    bool has_doubt = has_chosen_inputs(request->arguments);
    for (size_t i = 0; i < request->entries.count; i++) {
        has_doubt |= !request->entries.items[i].is_unnumbered || results->layout != AS_MARKDOWN;
    }
    return has_doubt && results->counts[RESULT_PASSED] + results->counts[RESULT_FAILED] == 0;
}

static enum exit_status run(const struct arguments *arguments) {
    struct request request = {.arguments = arguments};
    if (!read_flags(&request)) {
        return EXIT_USAGE;
    }
    request.worst = find_entries(arguments, request.setup.toolchain, &request.entries);
    request.results.total = request.entries.count;
    request.results.foreign_count = request.entries.foreign_count;
    request.results.cells = string_list_new(arguments->arena);
    enum exit_status status = do_inputs_fit(&request) ? judge_all(&request) : EXIT_USAGE;
    if (status == EXIT_DONE) {
        results_print(&request.results);
        if (request.entries.foreign.number[0] != '\0' && request.results.layout == AS_STUDY) {
            fflush(stdout);
            suggest_sources(request.entries.foreign.sites, text_of(""));
        }
        status = has_only_doubts(&request) ? EXIT_USAGE : EXIT_DONE;
    }
    note_status(&request, status);
    results_release(&request.results);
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
              {"markdown", NULL, N_("print a Markdown table, with shrunk counterexamples")},
              {"fix-seconds", "S",
               N_("how long --markdown looks for each fix (default 5; 0 skips it)")}},
    .takes_problem = true,
    .takes_own_problem = true,
    .takes_program = true,
    .most_operands = SIZE_MAX,
    .run = run,
};
