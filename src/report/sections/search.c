/* What was run: a suite's figures, or how far a hunt went. */
#include "report/sections/sections.h"
#include "tooling/problem_text.h"

#include <math.h>

static const char *counted(struct document *document, size_t count) {
    return grouped_number(&document->arena, (long long)count);
}

static void add_figures(struct document *document, const struct subject *subject) {
    const struct report *report = subject->report;
    const struct program *program = subject->plan->programs[ACTOR_PROGRAM];
    struct arena *arena = &document->arena;
    const size_t cases = subject->plan->suite->count - report_count_set_aside(report);
    const double megabytes = megabytes_of(report->peak_memory);
    add_facts(document->facts, "{s:o, s:o, s:o, s:o, s:f}", "passed", json_of_size(report->passed),
              "cases", json_of_size(cases), "suite_cases", json_of_size(cases), "seconds",
              json_of_seconds(report->peak_seconds), "megabytes", round(10 * megabytes) / 10);
    if (report->verdict == VERDICT_CE || report->verdict == VERDICT_UNDECIDED) {
        return;
    }
    document->cells[COLUMN_TIME] = must_format(arena, tr("%.3f s"), report->peak_seconds);
    document->cells[COLUMN_MEMORY] = must_format(arena, "%.1f MB", megabytes);
    document->cells[COLUMN_PASSED] = must_format(arena, "%zu/%zu", report->passed, cases);
    const char *figures =
        must_format(arena, tr("Cases passed: %zu of %zu. Peak: %.3f s of %g s, %.1f MB of %zu MB"),
                    report->passed, cases, report->peak_seconds, program->limits.seconds, megabytes,
                    program->limits.megabytes);
    say(document, ELEMENT_NOTE,
        program->toolchain ? must_format(arena, "%s (%s%s).", figures, program->toolchain->title,
                                         program->is_sanitized ? ", --sanitize" : "")
                           : must_format(arena, "%s.", figures));
    const char *name = report->failure.name;
    if (has_counterexample(report) && name) {
        document->cells[COLUMN_CASE] = harmless(arena, text_of(name));
        say_format(document, ELEMENT_NOTE, tr("Failed on %s."), name);
    }
}

/* People are shown the list only where it says more than the headline. */
static void add_results(struct document *document, const struct subject *subject) {
    const struct report *report = subject->report;
    const struct suite *suite = subject->plan->suite;
    json_t *list = json_array();
    for (size_t i = 0; i < suite->count; i++) {
        const struct case_result *result = &report->results[i];
        const bool has_verdict = result->is_known && result->verdict != VERDICT_UNDECIDED;
        const char *code = has_verdict ? verdict_code(result->verdict) : NULL;
        const double megabytes = megabytes_of(result->run.memory);
        json_array_append_new(list, json_pack("{s:o, s:s?, s:o, s:f}", "name",
                                              json_of_string(suite->cases[i].name), "verdict", code,
                                              "seconds", json_of_seconds(result->run.seconds),
                                              "megabytes", round(10 * megabytes) / 10));
        if (suite->count > 1 && report_has_failure(report)) {
            say_format(document, ELEMENT_ITEM, "%s: %s", suite->cases[i].name,
                       code ? code : tr("not judged"));
        }
    }
    set_fact(document->facts, "tests", list);
}

static const char *why_unshrunk(const struct subject *subject) {
    const struct report *report = subject->report;
    if (report->shrinking == SHRINKING_CUT_SHORT || report->phase <= PHASE_SHRINK) {
        return subject->is_on_page
                   ? tr("The search was cut short, so there may be a smaller input.")
                   : tr("Time ran out while shrinking, so a longer hunt (--seconds) may give a "
                        "smaller input.");
    }
    if (report->shrinking == SHRINKING_IMPOSSIBLE) {
        return tr("This is the shortest failing input that was seen. With --format or "
                  "--validator, it would be shrunk.");
    }
    if (is_varied(&report->found_at)) {
        return tr("It is an example with small changes, and so likelier to be legal. Once the "
                  "description has no guesses, it is shrunk in full.");
    }
    if (report->shrinking == SHRINKING_FINISHED || report->cause.kind == &ENDLESS_LOOP ||
        report->cause.kind == &LONG_LOOP) {
        return NULL;
    }
    return report->failure.verdict == VERDICT_TLE
               ? tr("The program seems slow rather than stuck, so the input is left as it was "
                    "found.")
               : tr("The program does not fail in the same way each time, so the input is left as "
                    "it was found.");
}

static void add_found(struct document *document, const struct subject *subject) {
    const struct report *report = subject->report;
    add_facts(document->facts, "{s:s?, s:o, s:b}", "shrunk_from",
              command_to_make(subject, &report->found_at, &document->arena), "shrink_runs",
              json_of_size(report->shrink_runs), "minimal",
              report->shrinking == SHRINKING_FINISHED && !is_varied(&report->found_at));
    if (report->is_hidden_bug) {
        return;
    }
    if (report->passed < subject->plan->earlier_count) {
        say(document, ELEMENT_NOTE, tr("It fails on an earlier counterexample."));
    }
    const struct ordinal number = ordinal(report->passed + 1);
    if (report->shrink_runs == 0) {
        say_format(document, ELEMENT_NOTE, tr("Found on case %s, in %.1f s."), number.text,
                   report->seconds);
    } else {
        say_format(document, ELEMENT_NOTE,
                   tr("Found on case %s, in %.1f s. Runs spent on making it smaller: %s."),
                   number.text, report->seconds, counted(document, report->shrink_runs));
    }
    say(document, ELEMENT_NOTE, why_unshrunk(subject));
}

static void add_coverage(struct document *document, const struct subject *subject) {
    const struct problem *problem = document->problem;
    const struct report *report = subject->report;
    const struct coverage *coverage = &report->coverage;
    if (report->is_exhaustive) {
        say(document, ELEMENT_PARAGRAPH,
            problem->solve ? tr("Those are all the inputs there are, so the program is right.")
                           : tr("Those are all the inputs that the description allows, and the "
                                "program agrees with the reference on each."));
        return;
    }
    if (count_shapes(problem->shapes) > 1) {
        say_format(document, ELEMENT_PARAGRAPH,
                   tr("Covered: %zu of %zu kinds of input, sizes up to %s (%s), and %zu of the %zu "
                      "prepared tests."),
                   coverage->shapes, count_shapes(problem->shapes),
                   counted(document, coverage->largest_size), tr(problem->size->name),
                   coverage->suite_cases, subject->plan->suite->count);
    }
    say(document, ELEMENT_NOTE,
        subject->is_on_page ? tr("That does not prove it right. Another press tries other inputs.")
                            : tr("That does not prove it right. A longer hunt (--seconds) or "
                                 "another --seed may still find one."));
}

static void add_hunt(struct document *document, const struct subject *subject) {
    const struct report *report = subject->report;
    const struct coverage *coverage = &report->coverage;
    const bool is_found = has_counterexample(report);
    add_facts(document->facts, "{s:b, s:o, s:o, s:b}", "found", is_found, "cases",
              json_of_size(report->passed + is_found), "seconds", json_of_seconds(report->seconds),
              "exhaustive", report->is_exhaustive);
    if (is_found) {
        add_found(document, subject);
    }
    if (report->verdict != VERDICT_AC) {
        return;
    }
    add_facts(document->facts, "{s:o, s:o, s:o, s:o}", "shapes", json_of_size(coverage->shapes),
              "largest_size", json_of_size(coverage->largest_size), "suite_passed",
              json_of_size(coverage->suite_cases), "suite_cases",
              json_of_size(subject->plan->suite->count));
    if (report->passed != 0) {
        say_format(document, ELEMENT_PARAGRAPH, tr("Cases tried: %s, in %.1f s."),
                   counted(document, report->passed), report->seconds);
    }
    if (report->is_stopped || awaits_verdict(report)) {
        return;
    }
    add_coverage(document, subject);
    if (subject->plan->is_approximate) {
        say(document, ELEMENT_NOTE,
            tr("A browser measures time only roughly, and memory not at all."));
    }
}

void add_search(struct document *document, const struct subject *subject) {
    if (is_hunt(subject)) {
        add_hunt(document, subject);
    } else if (subject->plan->programs[ACTOR_PROGRAM] && !subject->is_on_page) {
        add_figures(document, subject);
    }
    if (subject->report->results) {
        add_results(document, subject);
    }
}
