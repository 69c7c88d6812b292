#include "cli/study_report.h"

#include "cli/excerpt.h"
#include "cli/failure_report.h"
#include "cli/json_output.h"
#include "cli/markdown.h"
#include "os/terminal.h"
#include "report/cause_wording.h"
#include "report/failure_reason.h"
#include "text/language.h"

enum { INPUT_LINES = 64, OUTPUT_LINES = 16 };

static const char *const HEADINGS[] = {N_("File"), N_("Problem"), N_("Verdict"),
                                       N_("Time"), N_("Memory"),  N_("Cause")};

static const char *why_unjudged(const struct entry *entry, struct arena *arena) {
    return entry->problem ? tr("puri had trouble with it; see standard error.")
                          : entry_obstacle(entry, arena);
}

static const char *cause_of(const struct judged *judged, struct arena *arena) {
    const struct program *program = judged->program;
    const char *cause = short_cause(facts_of(program), arena);
    if (cause[0] != '\0') {
        return cause;
    }
    if (program->refusal) {
        return tr(program->refusal);
    }
    if (judged->report.findings.mistake) {
        return tr(judged->report.findings.mistake->title);
    }
    if (report_has_failure(&judged->report)) {
        return failure_reason(facts_of(program), &judged->report.failure, arena);
    }
    return program->advice ? program->advice : "";
}

static void write_block(struct writer *out, const char *caption, struct text text,
                        struct focus focus, size_t most_lines) {
    struct writer excerpt = {0};
    write_excerpt(&excerpt, text, focus, most_lines);
    write_markdown_block(out, caption, must_text(&excerpt));
    writer_release(&excerpt);
}

static void write_counterexample(struct writer *out, const struct problem *problem,
                                 const struct judged *judged, struct arena *arena) {
    const struct trial *trial = &judged->report.failure;
    const struct focus start = {0};
    const struct focus difference = {.line =
                                         trial->verdict == VERDICT_WA ? trial->objection.line : 0};
    write_block(out, tr("Input:"), must_text(&trial->input), start, INPUT_LINES);
    write_block(out, has_many_answers(problem) ? tr("One right output:") : tr("Expected:"),
                must_text(&trial->expected), difference, OUTPUT_LINES);
    write_block(out, tr("Actual output:"), must_text(&trial->output), difference, OUTPUT_LINES);
    if (trial->errors.length != 0) {
        write_block(out, tr("Standard error:"),
                    in_own_terms(judged->program, must_text(&trial->errors), arena), start,
                    OUTPUT_LINES);
    }
    const char *command = origin_command(problem->words, &trial->origin, arena);
    if (command) {
        write_format(out, tr("To make this input again: %s\n"), markdown_cell(command, arena));
        write_char(out, '\n');
    }
}

static void add_fold(struct writer *folds, const struct problem *problem,
                     const struct judged *judged) {
    const struct program *program = judged->program;
    struct arena arena = {0};
    struct writer body = {0};
    if (program->refusal) {
        write_block(&body, tr("Standard error:"),
                    in_own_terms(program, program->diagnostics, &arena), (struct focus){0},
                    OUTPUT_LINES);
    } else {
        write_counterexample(&body, problem, judged, &arena);
    }
    write_markdown_fold(folds, harmless(&arena, text_of(program->name)),
                        tr(verdict_name(judged->report.failure.verdict)), must_text(&body));
    writer_release(&body);
    arena_release(&arena);
}

/* For a harmless line that may hold a user's text. */
static void add_quoted(struct study_report *study, const char *line) {
    string_list_add(&study->cells,
                    study->is_markdown ? markdown_cell(line, study->cells.arena) : line);
}

static void add_verdict(struct study_report *study, const struct judged *judged) {
    struct string_list *cells = &study->cells;
    struct arena *arena = cells->arena;
    const struct report *report = &judged->report;
    enum verdict verdict = report->failure.verdict;
    bool has_run = !judged->program->refusal;
    string_list_add(cells, study->is_markdown ? must_format(arena, "%s %s", verdict_code(verdict),
                                                            tr(verdict_name(verdict)))
                                              : verdict_label(verdict, arena));
    string_list_add(cells, has_run ? must_format(arena, tr("%.3f s"), report->peak_seconds) : "");
    string_list_add(
        cells, has_run ? must_format(arena, "%.1f MB", megabytes_of(report->peak_memory)) : "");
    add_quoted(study, must_format(arena, "%s", cause_of(judged, arena)));
}

void study_report_add(struct study_report *study, const struct entry *entry,
                      const struct judged *judged) {
    struct string_list *cells = &study->cells;
    struct arena *arena = cells->arena;
    const struct problem *problem = entry->problem;
    for (size_t i = cells->count; i < COUNT_OF(HEADINGS); i++) {
        string_list_add(cells, tr(HEADINGS[i]));
    }
    add_quoted(study, harmless(arena, text_of(judged ? judged->program->name : entry->name)));
    string_list_add(cells, !problem ? "?"
                           : !problem->number
                               ? harmless(arena, text_of(problem->name))
                               : must_format(arena, "%s %s", problem->number, problem->name));
    if (!judged || !problem) {
        const char *const rest[] = {tr("not judged"), "", "", why_unjudged(entry, arena)};
        for (size_t i = 0; i < COUNT_OF(rest); i++) {
            string_list_add(cells, rest[i]);
        }
        return;
    }
    add_verdict(study, judged);
    bool is_rejected = report_has_failure(&judged->report);
    study->accepted += !is_rejected;
    study->rejected += is_rejected;
    if (is_rejected && study->is_markdown) {
        add_fold(&study->folds, problem, judged);
    }
}

void print_foreign_count(FILE *stream, size_t count) {
    if (count != 0) {
        fprintf(stream, tr("Files of other problems, passed over: %zu.\n"), count);
    }
}

void print_study_report(const struct study_report *study, size_t foreign_count) {
    const struct string_list *cells = &study->cells;
    size_t unjudged = 0;
    if (cells->count != 0) {
        if (study->is_markdown) {
            print_markdown_table(cells->items, cells->count, COUNT_OF(HEADINGS));
        } else {
            print_table(stdout, "", cells->items, cells->count, COUNT_OF(HEADINGS));
        }
        unjudged = cells->count / COUNT_OF(HEADINGS) - 1 - study->accepted - study->rejected;
        putchar('\n');
        printf(tr("Accepted: %zu. Rejected: %zu. Not judged: %zu.\n"), study->accepted,
               study->rejected, unjudged);
    }
    print_foreign_count(stdout, foreign_count);
    struct text folds = must_text(&study->folds);
    fwrite(folds.bytes, 1, folds.length, stdout);
    if (study->rejected != 0 && !study->is_markdown) {
        puts(tr("`puri hunt FILE` finds a small input on which a file fails."));
    }
    if (unjudged != 0 && !study->is_markdown) {
        puts(tr("`puri judge PROBLEM FILE` judges a file whatever its path."));
    }
}

void print_unjudged_json(const struct entry *entry) {
    struct arena arena = {0};
    puri_language language = language_current();
    language_set(PURI_ENGLISH);
    print_json_line(json_pack("{s:o, s:s?, s:n, s:s}", "program", json_of_string(entry->name),
                              "problem", entry->problem ? entry->problem->name : NULL, "verdict",
                              "reason", why_unjudged(entry, &arena)));
    language_set(language);
    arena_release(&arena);
}
