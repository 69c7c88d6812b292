#include "cli/command.h"
#include "memory/string_list.h"
#include "os/terminal.h"
#include "problems/registry.h"
#include "report/render/json.h"
#include "text/language.h"

#include <stdlib.h>

static void print_json(void) {
    json_t *list = json_array();
    for (const struct problem *const *each = all_problems(); *each; each++) {
        const struct problem *problem = *each;
        json_array_append_new(
            list, json_pack("{s:s, s:I, s:s, s:s, s:s, s:f, s:i}", "slug", problem->name, "number",
                            (json_int_t)strtoll(problem->number, NULL, 10), "title", problem->title,
                            "technique", problem->technique, "source", problem->source, "seconds",
                            problem->limits.seconds, "megabytes", (int)problem->limits.megabytes));
    }
    print_json_value(list, JSON_REAL_PRECISION(6));
    putchar('\n');
}

static void print_for_people(bool shows_techniques, struct arena *arena) {
    const char *const headings[] = {tr("slug"), tr("number"), tr("title"),
                                    tr("time"), tr("memory"), tr("technique")};
    const size_t columns = COUNT_OF(headings) - !shows_techniques;
    struct string_list cells = string_list_new(arena);
    for (size_t i = 0; i < columns; i++) {
        string_list_add(&cells, headings[i]);
    }
    for (const struct problem *const *each = all_problems(); *each; each++) {
        const struct problem *problem = *each;
        const char *const row[] = {problem->name,
                                   problem->number,
                                   tr(problem->title),
                                   must_format(arena, tr("%g s"), problem->limits.seconds),
                                   must_format(arena, "%zu MB", problem->limits.megabytes),
                                   tr(problem->technique)};
        for (size_t i = 0; i < columns; i++) {
            string_list_add(&cells, row[i]);
        }
    }
    print_table(stdout, "", cells.items, cells.count, columns);
}

static enum exit_status run(const struct arguments *arguments) {
    if (option(arguments, "json")) {
        print_json();
    } else {
        print_for_people(option(arguments, "techniques") != NULL, arguments->arena);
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
