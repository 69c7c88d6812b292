#include "cli/judge_report.h"

#include "cli/failure_report.h"
#include "cli/growth_report.h"
#include "cli/mistake_report.h"
#include "cli/own_notes.h"
#include "cli/verdict_json.h"
#include "os/terminal.h"
#include "report/failure_reason.h"
#include "text/language.h"

#include <math.h>

enum { LONGEST_JSON_TEXT = 1 << 16, TINY_INPUT = 20 };

static const char *const HEADINGS[] = {N_("Program"), N_("Verdict"), N_("Time"),
                                       N_("Memory"),  N_("Passed"),  N_("Failed on")};

static void print_figures(const struct judged *judged) {
    const struct program *program = judged->program;
    const struct report *report = &judged->report;
    printf(tr("Cases passed: %zu of %zu. Peak: %.3f s of %g s, %.1f MB of %zu MB"), report->passed,
           judged->case_count, report->peak_seconds, program->limits.seconds,
           megabytes_of(report->peak_memory), program->limits.megabytes);
    if (program->toolchain) {
        printf(" (%s%s)", program->toolchain->title, program->is_sanitized ? ", --sanitize" : "");
    }
    puts(".");
}

static void print_failed_case(const struct run_setup *setup, const struct judged *judged) {
    const struct trial *trial = &judged->report.failure;
    struct arena arena = {0};
    printf(tr("Failed on %s.\n"), harmless(&arena, text_of(judged->report.failure.name)));
    print_failure(setup, judged->program, trial);
    print_findings(setup->problem, &judged->report);
    print_growth(setup->problem, judged->program, &judged->report);
    const char *command = origin_command(setup->problem->words, &trial->origin, &arena);
    if (command) {
        putchar('\n');
        printf(tr("To make this input again: %s\n"), command);
    }
    bool is_overrun = verdict_is_overrun(trial->verdict);
    if (command && !is_overrun && trial->input.length > TINY_INPUT) {
        printf(tr("To find a smaller one: %s\n"), judged->hunt_command);
    }
    arena_release(&arena);
}

/* "Accepted" would claim too much for it. */
static bool passed_one_input(const struct judged *judged) {
    return judged->case_count == 1 && !judged->has_whole_suite &&
           !report_has_failure(&judged->report);
}

void print_judged(const struct run_setup *setup, const struct judged *judged) {
    if (passed_one_input(judged)) {
        print_one_pass(judged->program);
    } else {
        print_verdict(judged->program, judged->report.failure.verdict);
    }
    if (judged->program->refusal) {
        print_refusal(judged->program);
        return;
    }
    print_figures(judged);
    print_own_notes(setup->problem, &judged->report);
    if (judged->report.failure.name) {
        print_failed_case(setup, judged);
    }
}

void print_judged_json(const struct run_setup *setup, const struct judged *judged) {
    const struct report *report = &judged->report;
    json_t *object = program_json(setup->problem, judged->program);
    json_object_update_new(object, json_pack("{s:s, s:o, s:o, s:o, s:o, s:f}", "verdict",
                                             verdict_code(report->failure.verdict), "passed",
                                             json_of_size(report->passed), "cases",
                                             json_of_size(judged->case_count), "suite_cases",
                                             json_of_size(judged->case_count), "seconds",
                                             json_of_seconds(report->peak_seconds), "megabytes",
                                             round(10 * megabytes_of(report->peak_memory)) / 10));
    if (report->failure.name) {
        struct arena arena = {0};
        const char *command =
            origin_command(setup->problem->words, &report->failure.origin, &arena);
        json_object_set_new(object, "case", json_of_string(report->failure.name));
        json_object_set_new(object, "gen", json_of_string(command));
        add_failure_json(object, judged->program, &report->failure, LONGEST_JSON_TEXT);
        add_mistake_json(object, &report->findings);
        add_growth_json(object, judged->program, report);
        arena_release(&arena);
    }
    add_own_json(object, setup->problem, report);
    print_json_line(object);
}

void add_table_row(struct string_list *cells, const char *name, const struct judged *judged) {
    struct arena *arena = cells->arena;
    for (size_t i = cells->count; i < COUNT_OF(HEADINGS); i++) {
        string_list_add(cells, tr(HEADINGS[i]));
    }
    string_list_add(cells, harmless(arena, text_of(name)));
    if (judged && !passed_one_input(judged)) {
        string_list_add(cells, verdict_label(judged->report.failure.verdict, arena));
    } else {
        string_list_add(cells, judged ? tr("passed this input") : tr("not judged"));
    }
    if (judged && !judged->program->refusal) {
        const struct report *report = &judged->report;
        string_list_add(cells, must_format(arena, tr("%.3f s"), report->peak_seconds));
        string_list_add(cells, must_format(arena, "%.1f MB", megabytes_of(report->peak_memory)));
        string_list_add(cells, must_format(arena, "%zu/%zu", report->passed, judged->case_count));
        if (report->failure.name) {
            string_list_add(cells, harmless(arena, text_of(report->failure.name)));
        }
    }
    while (cells->count % COUNT_OF(HEADINGS) != 0) {
        string_list_add(cells, "");
    }
}

void print_verdict_table(const struct string_list *cells) {
    print_table(stdout, "", cells->items, cells->count, COUNT_OF(HEADINGS));
}
