#include "cli/command.h"
#include "export/package.h"
#include "os/terminal.h"
#include "text/language.h"

#include <stdlib.h>

static void warn_of_name(const char *folder) {
    char *path = realpath(folder, NULL);
    const char *name = path ? strrchr(path, '/') + 1 : "";
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")] != '\0') {
        complain(tr("a judge may refuse the name \"%s\": the format allows only a-z and 0-9"),
                 name);
    }
    free(path);
}

static enum exit_status run(const struct arguments *arguments) {
    const char *folder = arguments->operands[0];
    size_t case_count = 0;
    enum exit_status status = export_package(arguments->problem, folder, &case_count);
    if (status == EXIT_DONE) {
        struct arena arena = {0};
        printf(tr("Exported %s to %s, with %zu cases.\n"), arguments->problem->core->slug,
               harmless(&arena, text_of(folder)), case_count);
        arena_release(&arena);
        warn_of_name(folder);
    }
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
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run,
};
