#include "cli/failure_report.h"
#include "cli/growth_report.h"
#include "cli/judging_flags.h"
#include "cli/mistake_report.h"
#include "cli/own_notes.h"
#include "cli/progress.h"
#include "cli/verdict_json.h"
#include "host/building.h"
#include "host/judge_program.h"
#include "judge/hunt_order.h"
#include "os/files.h"
#include "os/terminal.h"
#include "problem/own_problem.h"
#include "problem/saved_tests.h"
#include "report/hunt_wording.h"
#include "text/language.h"
#include "tooling/problem_text.h"

struct request {
    const struct arguments *arguments;
    struct run_setup setup;
    struct entries entries; /* one */
    struct problem problem;
    struct suite suite;
    struct plan plan;
    struct program program;
    struct report report;
};

/* The suite is made while the compiler works. */
static enum exit_status build_and_hunt(struct request *request) {
    struct run_setup *setup = &request->setup;
    struct program *program = &request->program;
    struct progress progress = {.program = program->name};
    progress_say(&progress, tr("compiling"));
    build_begin(setup, 0, program);
    enum exit_status status = suite_of_problem(&request->problem, &request->suite);
    if (status == EXIT_DONE) {
        status = build_finish(setup, 0, program);
    }
    if (status == EXIT_DONE) {
        status = judge_program(setup, program, request->plan, progress_observer(&progress),
                               &request->report);
    }
    progress_clear();
    return status;
}

static bool has_counterexample(const struct request *request) {
    return report_has_failure(&request->report) && !request->program.refusal;
}

static void print_json(struct request *request) {
    const struct report *report = &request->report;
    const struct coverage *coverage = &report->coverage;
    struct program *program = &request->program;
    const char *words = request->setup.problem->words;
    json_t *object = program_json(request->setup.problem, program);
    json_object_update_new(
        object, json_pack("{s:s?, s:b, s:o, s:o, s:b}", "verdict",
                          report_has_failure(report) ? verdict_code(report->failure.verdict) : NULL,
                          "found", has_counterexample(request), "cases",
                          json_of_size(report->passed + has_counterexample(request)), "seconds",
                          json_of_seconds(report->seconds), "exhaustive", report->is_exhaustive));
    if (has_counterexample(request)) {
        json_object_update_new(
            object,
            json_pack("{s:o, s:o, s:b}", "shrunk_from",
                      json_of_string(origin_command(words, &report->found_at, &program->arena)),
                      "shrink_runs", json_of_size(report->shrink_runs), "minimal",
                      report->shrinking == SHRINKING_FINISHED));
        add_failure_json(object, program, &report->failure, SIZE_MAX);
        add_mistake_json(object, &report->findings);
        add_growth_json(object, program, report);
    } else if (!program->refusal) {
        json_object_update_new(
            object, json_pack("{s:o, s:o, s:o, s:o}", "shapes", json_of_size(coverage->shapes),
                              "largest_size", json_of_size(coverage->largest_size), "suite_passed",
                              json_of_size(coverage->suite_cases), "suite_cases",
                              json_of_size(request->suite.count)));
    }
    add_own_json(object, request->setup.problem, report);
    print_json_line(object);
}

static void print_paragraph(const char *paragraph) {
    print_wrapped(stdout, text_of(paragraph), 0);
}

static void print_nothing_found(struct request *request) {
    const struct report *report = &request->report;
    struct arena *arena = &request->program.arena;
    printf(tr("%s: no failure found. Cases tried: %s, in %.1f s.\n"),
           harmless(arena, text_of(request->program.name)),
           grouped_number(arena, (long long)report->passed), report->seconds);
    if (request->program.advice) {
        puts(request->program.advice);
    }
    const char *coverage = coverage_sentence(&request->plan, report, arena);
    if (coverage) {
        print_paragraph(coverage);
    }
    if (report->is_exhaustive) {
        return;
    }
    print_own_notes(request->setup.problem, report);
    print_paragraph(tr("That does not prove it right. A longer hunt (--seconds) or another "
                       "--seed may still find one."));
}

static void print_found(struct request *request) {
    const struct report *report = &request->report;
    struct arena *arena = &request->program.arena;
    print_verdict(&request->program, report->failure.verdict);
    puts(found_sentence(report, arena));
    if (report->shrinking == SHRINKING_CUT_SHORT) {
        print_paragraph(tr("Time ran out while shrinking, so a longer hunt (--seconds) may give a "
                           "smaller input."));
    } else if (report->shrinking == SHRINKING_IMPOSSIBLE) {
        print_paragraph(tr("This is the shortest failing input that was seen. With --format or "
                           "--validator, it would be shrunk."));
    } else if (report->shrinking == SHRINKING_FRUITLESS) {
        print_paragraph(unshrunk_sentence(report));
    }
    print_failure(&request->setup, &request->program, &report->failure);
    print_own_notes(request->setup.problem, report);
    print_findings(request->setup.problem, report);
    print_growth(request->setup.problem, &request->program, report);
}

static enum exit_status save_input(struct request *request) {
    const char *path = option(request->arguments, "out");
    struct text input = must_text(&request->report.failure.input);
    if (path && file_save(path, input) != EXIT_DONE) {
        return EXIT_FAULT;
    }
    if (option(request->arguments, "json")) {
        return EXIT_REJECTED;
    }
    putchar('\n');
    if (path) {
        printf(tr("The input is saved. To try a fix on it: %s\n"),
               command_for_program(request->arguments, request->entries.items, "judge", path,
                                   &request->program.arena));
    } else {
        puts(tr("--out FILE saves the input, for `puri judge --input FILE`."));
    }
    return EXIT_REJECTED;
}

static enum exit_status report(struct request *request) {
    bool has_failure = has_counterexample(request);
    if (option(request->arguments, "json")) {
        print_json(request);
    } else if (request->program.refusal) {
        print_verdict(&request->program, VERDICT_CE);
        print_refusal(&request->program);
    } else if (has_failure) {
        print_found(request);
    } else {
        print_nothing_found(request);
    }
    if (has_failure) {
        return save_input(request);
    }
    return request->program.refusal ? EXIT_REJECTED : EXIT_DONE;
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
    } else if (!entry->problem) {
        complain(tr("%s: %s Try `puri hunt PROBLEM FILE`."), entry->name,
                 entry_obstacle(entry, &entries->arena));
    } else {
        complain(tr("going by its path, %s is for %s (%s)"), entry->name, entry->problem->name,
                 entry->problem->number);
        return EXIT_DONE;
    }
    return EXIT_USAGE;
}

static enum exit_status run(const struct arguments *arguments) {
    struct request request = {.arguments = arguments};
    request.plan = (struct plan){&request.problem, &request.suite,
                                 .hunt_seconds = USUAL_HUNT_SECONDS, .hunt_seed = 1};
    if (!read_flags(&request) || find_entry(&request) != EXIT_DONE) {
        entries_release(&request.entries);
        return EXIT_USAGE;
    }
    const struct entry *entry = request.entries.items;
    warn_of_shared_size(entry->problem);
    request.problem = *entry->problem;
    enum exit_status status = start_running(&request.problem, &request.setup);
    if (status == EXIT_DONE) {
        status = open_entry(entry, &request.setup, &request.program);
    }
    if (status == EXIT_DONE) {
        status = build_and_hunt(&request);
    }
    if (status == EXIT_DONE) {
        status = report(&request);
    }
    report_release(&request.report);
    suite_release(&request.suite);
    program_release(&request.program);
    stop_running(&request.setup);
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
              {"out", "OUT", N_("save the failing input")}},
    .takes_problem = true,
    .takes_own_problem = true,
    .takes_program = true,
    .most_operands = 1,
    .run = run,
};
