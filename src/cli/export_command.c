#include "cli/command.h"
#include "cli/problem_flags.h"
#include "export/package.h"
#include "memory/must.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "text/language.h"

#include <stdlib.h>

static void warn_of_name(const char *folder) {
    SCOPED(arena) arena = {0};
    const char *name = basename(real_path(folder, &arena));
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")] != '\0') {
        complain(tr("a judge may refuse the name \"%s\": the format allows only a-z and 0-9"),
                 name);
    }
}

static void print_summary(const char *name, const char *folder, const struct test_data *data,
                          bool has_plain_statement) {
    SCOPED(arena) arena = {0};
    printf(tr("Exported %s to %s, with %zu cases.\n"), harmless(&arena, text_of(name)),
           harmless(&arena, text_of(folder)), data->suite.count);
    if (data->illegal != 0) {
        printf(tr("Inputs left out as illegal: %zu.\n"), data->illegal);
    }
    if (data->unanswered != 0) {
        printf(tr("Inputs left out as too much for the reference: %zu. Without them, slow programs "
                  "may pass.\n"),
               data->unanswered);
    }
    if (has_plain_statement) {
        fputs(tr("The statement only describes the input: write the task into problem_statement "
                 "and problem.html.\n"),
              stdout);
    }
}

static enum exit_status run(const struct arguments *arguments) {
    const struct problem *problem = arguments->problem;
    const char *folder = arguments->operands[0];
    struct test_data data = {0};
    bool has_plain_statement = false;
    if (problem->has_flat_folder || problem->has_testlib_checker) {
        complain(
            "%s",
            tr("a folder with a metadata.yaml cannot be exported, and nor can a testlib checker"));
        return EXIT_USAGE;
    }
    if (problem->function && !problem->print_arguments) {
        complain("%s",
                 tr("a function's problem cannot be exported: other judges run whole programs"));
        return EXIT_USAGE;
    }
    warn_of_shared_size(problem);
    enum exit_status status = export_package(problem, folder, &data, &has_plain_statement);
    if (status == EXIT_DONE) {
        print_summary(problem->name, folder, &data, has_plain_statement);
        warn_of_name(folder);
    }
    suite_release(&data.suite);
    return status;
}

const struct command export_command = {
    .name = "export",
    .operands = "PROBLEM DIR",
    .summary = N_("write a problem package for DOMjudge or Kattis"),
    .details =
        N_("Writes an ICPC problem package into DIR, which must be missing or empty: the "
           "statement in both languages, the judge's whole suite, the limits, validators and "
           "accepted solutions. Name DIR with a-z and 0-9 only."),
    .takes_problem = true,
    .takes_own_problem = true,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run,
};
