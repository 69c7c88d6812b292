#include "cli/command.h"
#include "memory/string_list.h"
#include "os/terminal.h"
#include "problem/collections.h"
#include "problems/registry.h"
#include "report/render/json.h"
#include "text/language.h"

#include <stdlib.h>

enum { LONGEST_TITLE = 60 }; /* so that the few very long ones do not widen the table */

static json_t *json_of_setting(const char *text) {
    return strtod(text, NULL) > 0 ? json_real(strtod(text, NULL)) : json_null();
}

static const char *number_of(const char *name) {
    return name[strspn(name, "0123456789")] == '\0' ? name : "";
}

static void add_collected(json_t *list, const char *const *row) {
    const char *number = number_of(row[LISTED_NAME]);
    json_array_append_new(
        list,
        json_pack("{s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "slug", json_of_string(row[LISTED_NAME]),
                  "number", *number != '\0' ? json_integer(strtoll(number, NULL, 10)) : json_null(),
                  "title", json_of_string(row[LISTED_TITLE]), "source",
                  json_of_string(row[LISTED_ADDRESS]), "seconds",
                  json_of_setting(row[LISTED_SECONDS]), "megabytes",
                  json_of_setting(row[LISTED_MEGABYTES]), "folder",
                  json_of_string(row[LISTED_FOLDER])));
}

static void print_json(const struct string_list *collected) {
    json_t *list = json_array();
    for (const struct problem *const *each = all_problems(); *each; each++) {
        const struct problem *problem = *each;
        json_array_append_new(
            list, json_pack("{s:s, s:I, s:s, s:s, s:s, s:f, s:i}", "slug", problem->name, "number",
                            (json_int_t)strtoll(problem->number, NULL, 10), "title", problem->title,
                            "technique", problem->technique, "source", problem->source, "seconds",
                            problem->limits.seconds, "megabytes", (int)problem->limits.megabytes));
    }
    for (const char *const *row = collected->items; *row; row += LISTED_FIELDS) {
        if (!find_problem(row[LISTED_NAME])) {
            add_collected(list, row);
        }
    }
    print_json_value(list, JSON_REAL_PRECISION(6));
    putchar('\n');
}

static void print_for_people(const struct string_list *collected, bool shows_techniques,
                             struct arena *arena) {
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
    for (const char *const *each = collected->items; *each; each += LISTED_FIELDS) {
        const double seconds = strtod(each[LISTED_SECONDS], NULL);
        const double megabytes = strtod(each[LISTED_MEGABYTES], NULL);
        const char *const row[] = {each[LISTED_NAME],
                                   number_of(each[LISTED_NAME]),
                                   clipped(text_of(each[LISTED_TITLE]), LONGEST_TITLE, arena),
                                   seconds > 0 ? must_format(arena, tr("%g s"), seconds) : "",
                                   megabytes > 0 ? must_format(arena, "%g MB", megabytes) : "",
                                   ""};
        for (size_t i = find_problem(row[0]) ? columns : 0; i < columns; i++) {
            string_list_add(&cells, harmless(arena, text_of(row[i])));
        }
    }
    print_table(stdout, "", cells.items, cells.count, columns);
}

static enum exit_status run(const struct arguments *arguments) {
    const struct string_list collected = list_collections(arguments->arena);
    if (option(arguments, "json")) {
        print_json(&collected);
    } else {
        print_for_people(&collected, option(arguments, "techniques") != NULL, arguments->arena);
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
