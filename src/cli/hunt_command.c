#include "cli/judging_flags.h"
#include "cli/problem_flags.h"
#include "cli/progress.h"
#include "cli/suggest.h"
#include "host/judge_program.h"
#include "judge/hunt_order.h"
#include "os/files.h"
#include "os/terminal.h"
#include "problem/fitted_draft.h"
#include "problem/saved_tests.h"
#include "report/render/json.h"
#include "report/render/plain_text.h"
#include "text/language.h"

#include <glob.h>

struct request {
    const struct arguments *arguments;
    struct run_setup setup;
    struct entries entries; /* one */
    struct fitted_problem fitted;
    struct suite suite;
    struct plan plan;
    struct program program;
    struct report report;
    struct progress progress;
    bool has_shown_hang;

    /* Once the verdict is known. */
    struct subject subject;
    enum exit_status status;
    size_t printed; /* of the report's elements */
};

/* A name to suggest, which must cost no file its contents, and find no answer beside it. */
static const char *unused_name(struct arena *arena) {
    const char *stem = "failing";
    glob_t found;
    for (int number = 2; glob(must_format(arena, "%s.*", stem), 0, NULL, &found) == 0; number++) {
        globfree(&found);
        stem = must_format(arena, "failing-%d", number);
    }
    return must_format(arena, "%s.in", stem);
}

static void save_input(struct request *request) {
    static const struct flag SEARCH_FLAGS[] = {{"seconds", "S", NULL}, {"seed", "S", NULL}, {0}};
    const struct arguments *arguments = request->arguments;
    const char *out = option(arguments, "out");
    request->subject =
        subject_of(arguments, request->entries.items, &request->plan, &request->report);
    struct invocation *invocation = &request->subject.invocation;
    request->status = status_of(&request->report);
    if (out && has_case(&request->report) && !lacks_input(&request->report.failure)) {
        invocation->is_input_saved =
            file_save(out, must_text(&request->report.failure.input)) == EXIT_DONE;
        request->status = invocation->is_input_saved ? request->status : EXIT_FAULT;
    }
    invocation->search = given_options(arguments, SEARCH_FLAGS);
    invocation->input_file = invocation->is_input_saved ? out : unused_name(arguments->arena);
}

/* Prints what has not been printed yet. JSON is one line, so it waits for the end. */
static void report(struct request *request) {
    const bool is_first = !request->subject.report;
    progress_clear();
    if (is_first) {
        save_input(request);
    }
    SCOPED(document) document = compose_report(&request->subject);
    if (!option(request->arguments, "json")) {
        is_first ? print_document(stdout, &document)
                 : print_elements(stdout, &document, request->printed);
    } else if (request->report.phase == PHASE_DONE) {
        print_document_json(&document);
    }
    fflush(stdout);
    request->printed = document.element_count;
}

/* Beside JSON, it goes where the progress does. */
static void show_hang(struct request *request) {
    FILE *stream = option(request->arguments, "json") ? stderr : stdout;
    SCOPED(document)
    document = compose_report(&(struct subject){&request->plan, .report = &request->report});
    progress_clear();
    print_document(stream, &document);
    fputc('\n', stream);
    fflush(stream);
    progress_say(&request->progress,
                 tr("a case is taking long; waiting to be sure that it is too slow"));
    request->has_shown_hang = true;
}

/* A hang does not wait for its verdict, nor a counterexample for the search for a fix. */
static void observe(void *context, const struct report *so_far) {
    struct request *request = context;
    const struct observer progress = progress_observer(&request->progress);
    if (awaits_verdict(so_far)) {
        if (!request->has_shown_hang) {
            show_hang(request);
        }
    } else if (so_far->phase == PHASE_FIX && !request->subject.report) {
        report(request);
        progress_say(&request->progress, tr("looking for a fix"));
    } else if (so_far->phase < PHASE_FIX && progress.show) {
        progress.show(progress.context, so_far);
    }
}

static enum exit_status build_and_hunt(struct request *request) {
    request->progress = (struct progress){.program = request->program.name};
    progress_say(&request->progress, tr("compiling"));
    enum exit_status status = fit_draft(&request->setup, &request->fitted);
    if (status == EXIT_DONE) {
        status = suite_of_problem(request->setup.problem, &request->suite);
    }
    if (status == EXIT_DONE) {
        status = judge_program(&request->setup, &request->program, &request->plan,
                               (struct observer){observe, request}, &request->report);
    }
    progress_clear();
    return status;
}

static bool read_flags(struct request *request) {
    const struct arguments *arguments = request->arguments;
    if (arguments->operand_count != 0 && arguments->program) {
        complain("%s", tr("hunt takes one program: a source file, or -- COMMAND ARG..."));
        return false;
    }
    if (option(arguments, "out") && strcmp(option(arguments, "out"), "-") == 0) {
        complain("%s", tr("--out takes a file; the report goes to standard output"));
        return false;
    }
    return read_judging_flags(arguments, &request->setup) &&
           real_option(arguments, "seconds", 0.01, 86400, &request->plan.hunt_seconds) &&
           real_option(arguments, "fix-seconds", 0, 86400, &request->plan.fix_seconds) &&
           whole_option(arguments, "seed", 0, UINT64_MAX, &request->plan.hunt_seed);
}

/* With no problem named, the one path must lead to one program of a known problem. */
static enum exit_status find_entry(struct request *request) {
    const struct arguments *arguments = request->arguments;
    struct entries *entries = &request->entries;
    enum exit_status status = find_entries(arguments, request->setup.toolchain, entries);
    if (status != EXIT_DONE || arguments->problem) {
        return status;
    }
    const struct entry *entry = entries->items;
    if (entries->count > 1) {
        complain("%s", tr("hunt takes one program: a source file, or -- COMMAND ARG..."));
    } else if (entries->count == 0) {
        complain(tr("%s is for none of puri's problems, going by its path. `puri list` shows "
                    "them all."),
                 arguments->operands[0]);
        suggest_sources(entries->foreign.sites, text_of(entries->foreign.number));
    } else if (!entry->problem) {
        complain(tr("%s: %s Try `puri hunt PROBLEM FILE`."), entry->name,
                 entry_reason(entry, &entries->arena));
    } else {
        complain(tr("going by its path, %s is for %s (%s)"), entry->name, entry->problem->name,
                 entry->problem->number);
        return EXIT_DONE;
    }
    return EXIT_USAGE;
}

static enum exit_status run(const struct arguments *arguments) {
    struct request request = {.arguments = arguments};
    request.plan = (struct plan){.suite = &request.suite,
                                 .extends_suite = true,
                                 .hunt_seconds = USUAL_HUNT_SECONDS,
                                 .hunt_seed = 1,
                                 .fix_seconds = USUAL_FIX_SECONDS};
    if (!read_flags(&request) || find_entry(&request) != EXIT_DONE) {
        entries_release(&request.entries);
        return EXIT_USAGE;
    }
    const struct entry *entry = request.entries.items;
    warn_of_shared_size(entry->problem);
    enum exit_status status = start_running(entry->problem, &request.setup);
    if (status == EXIT_DONE) {
        status = open_entry(entry, &request.setup, &request.program);
    }
    if (status == EXIT_DONE) {
        status = build_and_hunt(&request);
    }
    if (status == EXIT_DONE) {
        report(&request);
        status = request.status;
    }
    report_release(&request.report);
    suite_release(&request.suite);
    program_release(&request.program);
    stop_running(&request.setup);
    fitted_problem_release(&request.fitted);
    entries_release(&request.entries);
    return status;
}

const struct command hunt_command = {
    .name = "hunt",
    .operands = "[PROBLEM] PROGRAM",
    .summary = N_("find the smallest input on which a program fails"),
    .details = N_("Runs PROGRAM in a sandbox on the examples, then on inputs of every shape and "
                  "size. When it "
                  "fails, the input is shrunk until no single row, column, item or value can be "
                  "dropped or simplified. PROGRAM is a source file, or -- COMMAND ARG... Without "
                  "PROBLEM, the file's path tells which it is."),
    .flags = {{"json", NULL, N_("print one JSON object to a program")},
              {"seconds", "S", N_("how long to look (default 10)")},
              {"seed", "S", N_("which inputs to try (default 1)")},
              {"out", "OUT", N_("save the failing input")},
              {"fix-seconds", "S", N_("how long to look for a fix (default 5; 0 skips it)")}},
    .takes_problem = true,
    .takes_own_problem = true,
    .takes_program = true,
    .most_operands = 1,
    .run = run,
};
