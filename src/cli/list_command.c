#include "cli/command.h"
#include "cli/json_output.h"
#include "memory/must.h"
#include "os/terminal.h"
#include "problems/registry.h"
#include "text/language.h"
#include "tooling/tooling.h"

#include <stdlib.h>

static void print_json(void) {
    json_t *list = json_array();
    for (const struct tooling *const *each = PROBLEMS; *each; each++) {
        const struct tooling *problem = *each;
        json_array_append_new(
            list,
            json_pack("{s:s, s:I, s:s, s:s, s:s, s:f, s:i}", "slug", problem->core->slug, "number",
                      (json_int_t)strtoll(problem->core->number, NULL, 10), "title", problem->title,
                      "technique", problem->technique, "source", problem->source, "seconds",
                      problem->milliseconds / 1000.0, "megabytes", (int)problem->megabytes));
    }
    print_json_value(list, JSON_REAL_PRECISION(6));
    putchar('\n');
}

static void print_for_people(bool shows_techniques) {
    const char *const headings[] = {tr("slug"), tr("number"), tr("title"),
                                    tr("time"), tr("memory"), tr("technique")};
    const size_t columns = COUNT_OF(headings) - !shows_techniques;
    struct arena arena = {0};
    const char **cells = NULL;
    size_t count = 0;
    for (; count < columns; count++) {
        cells = must_grow(cells, count, sizeof *cells);
        cells[count] = headings[count];
    }
    for (const struct tooling *const *each = PROBLEMS; *each; each++) {
        const struct tooling *problem = *each;
        const char *const row[] = {problem->core->slug,
                                   problem->core->number,
                                   tr(problem->title),
                                   must_format(&arena, tr("%g s"), problem->milliseconds / 1000.0),
                                   must_format(&arena, "%u MB", problem->megabytes),
                                   tr(problem->technique)};
        for (size_t i = 0; i < columns; i++) {
            cells = must_grow(cells, count, sizeof *cells);
            cells[count++] = row[i];
        }
    }
    print_table(stdout, "", cells, count, columns);
    free(cells);
    arena_release(&arena);
}

static enum exit_status run(const struct arguments *arguments) {
    if (option(arguments, "json")) {
        print_json();
    } else {
        print_for_people(option(arguments, "techniques") != NULL);
    }
    return EXIT_DONE;
}

const struct command list_command = {
    .name = "list",
    .operands = "",
    .summary = N_("list the problems"),
    .details = N_("Lists the problems, each with its slug, number, title and limits."),
    .flags = {{"json", NULL, N_("print one JSON array")},
              {"techniques", NULL, N_("add the technique that solves each, which is a spoiler")}},
    .run = run,
};
