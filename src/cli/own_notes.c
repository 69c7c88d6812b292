#include "cli/own_notes.h"

#include "format/format.h"
#include "memory/must.h"
#include "os/terminal.h"
#include "report/reference_notes.h"
#include "text/language.h"
#include "text/text_lines.h"

/* Kattis derives a package's time limit, and has its own default for memory. */
static bool rests_on_default(const struct problem *problem, const struct trial *failure) {
    const bool is_by_memory =
        failure->verdict == VERDICT_RE && has_overrun_memory(&failure->run, problem->limits);
    return problem->is_package &&
           ((failure->verdict == VERDICT_TLE && problem->stated.seconds == 0) ||
            (is_by_memory && problem->stated.megabytes == 0));
}

/* A right program's output may differ too, where the statement does not fix it to the letter. */
static void add_leeway_hint(struct string_list *notes, const struct problem *problem,
                            const struct trial *failure) {
    if (failure->verdict != VERDICT_WA || problem->helpers[ACTOR_CHECKER].path ||
        problem->is_package) {
        return;
    }
    const struct text expected = must_text(&failure->expected);
    const struct text output = must_text(&failure->output);
    const struct comparison rough = {.absolute_tolerance = 1e-4, .relative_tolerance = 1e-4};
    const bool has_reals =
        memchr(expected.bytes, '.', expected.length) || memchr(output.bytes, '.', output.length);
    if (has_reals && problem->comparison.absolute_tolerance == 0 &&
        compare_by(&rough, expected, output, &(puri_error){0}) == PURI_OK) {
        string_list_add(notes, tr("The numbers are close. If the statement allows an error, give "
                                  "it, as in --tolerance 1e-6."));
    } else if (memchr(expected.bytes, ' ', expected.length) || count_lines(expected) > 1) {
        string_list_add(notes, tr("If the statement allows several answers, give a --checker."));
    }
}

void print_own_notes(const struct problem *problem, const struct report *report) {
    if (problem->solve || report->failure.verdict == VERDICT_CE) {
        return;
    }
    struct arena arena = {0};
    struct string_list notes = string_list_new(&arena);
    add_reference_notes(&notes, problem->helpers[ACTOR_REFERENCE].path, report);
    add_leeway_hint(&notes, problem, &report->failure);
    if (rests_on_default(problem, &report->failure)) {
        string_list_add(&notes,
                        tr("The package states no such limit, so this is puri's default: set it "
                           "with --time or --memory."));
    }
    add_drop_notes(&notes, report);
    for (const char **note = notes.items; *note; note++) {
        print_wrapped(stdout, text_of(harmless(&arena, text_of(*note))), 0);
    }
    arena_release(&arena);
}

void add_own_json(json_t *object, const struct problem *problem, const struct report *report) {
    if (!problem->solve) {
        json_object_set_new(object, "dropped", json_of_size(report->dropped));
        json_object_set_new(object, "unanswered", json_of_size(report->coverage.unanswered));
    }
    if (!problem->solve && json_object_get(object, "expected") && !report->failure.has_expected) {
        json_object_set_new(object, "expected", json_null());
    }
}

void warn_of_shared_size(const struct problem *problem) {
    unsigned megabytes =
        !problem->solve && problem->format ? format_shared_megabytes(problem->format) : 0;
    if (megabytes != 0) {
        complain(
            tr("the bounds multiply to more than can be made, so the sizes share %u MB between "
               "them"),
            megabytes);
    }
}
