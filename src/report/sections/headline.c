/* The verdict in a line, and what it was given under. */
#include "report/sections/sections.h"

static void set_pass(struct document *document, const struct subject *subject) {
    const struct report *report = subject->report;
    if (report->is_stopped) {
        set_headline(document, RESULT_STOPPED, tr("Stopped, with no verdict"));
    } else if (awaits_verdict(report)) {
        set_headline(document, RESULT_STOPPED, tr("No verdict yet, but a small input hangs"));
    } else if (is_hunt(subject)) {
        set_headline(document, RESULT_PASSED, tr("no failure found"));
    } else if (subject->has_chosen_inputs && report->passed == 1) {
        /* "Accepted" would claim too much. */
        set_headline(document, RESULT_PASSED, tr("right on this one input"));
    } else {
        set_headline(document, RESULT_PASSED, tr(verdict_name(VERDICT_AC)));
        document->code = verdict_code(VERDICT_AC);
    }
}

static void set_failure(struct document *document, const struct report *report) {
    if (report->is_hidden_bug) {
        set_headline(document, RESULT_FAILED, tr("right output, but a hidden bug"));
    } else if (report->rests_on_guess) {
        set_headline(document, RESULT_FAILED,
                     verdict_objects_to_output(report->verdict)
                         ? tr("the two programs differ, on an input that may be illegal")
                         : tr("the program fails, on an input that may be illegal"));
    } else {
        set_headline(document, RESULT_FAILED, tr(verdict_name(report->verdict)));
        document->code = verdict_code(report->verdict);
    }
}

static void set_verdict(struct document *document, const struct subject *subject) {
    const struct report *report = subject->report;
    struct arena *arena = &document->arena;
    const char *cause = short_cause(shown_cause(report), arena);
    if (report_has_failure(report)) {
        set_failure(document, report);
    } else {
        set_pass(document, subject);
    }
    if (report->is_hidden_bug && !report_has_failure(report)) {
        cause = *cause != '\0' ? must_format(arena, tr("hidden bug: %s"), cause) : tr("hidden bug");
    }
    if (*cause != '\0') {
        document->detail = must_format(arena, " (%s)", cause);
        document->cells[COLUMN_CAUSE] = cause;
    }
    if (report_has_failure(report) || !is_hunt(subject)) {
        set_fact(document->facts, "verdict", json_string(verdict_code(report->verdict)));
    }
}

void add_headline(struct document *document, const struct subject *subject) {
    const struct program *program = subject->plan->programs[ACTOR_PROGRAM];
    if (!program) {
        return;
    }
    add_facts(document->facts, "{s:s?, s:o, s:o}", "toolchain",
              program->toolchain ? program->toolchain->names[0] : NULL, "time_limit",
              json_of_seconds(program->limits.seconds), "memory_limit",
              json_of_size(program->limits.megabytes));
    if (subject->report->verdict != VERDICT_UNDECIDED) {
        set_verdict(document, subject);
    }
    const char *advice =
        language_current() == PURI_ENGLISH ? program->english_advice : program->advice;
    if (advice) {
        say_format(document, ELEMENT_PARAGRAPH, "%s", advice);
        set_fact(document->facts, "advice", json_of_string(advice));
    }
    if (advice && document->kind == RESULT_PASSED && !document->cells[COLUMN_CAUSE]) {
        document->cells[COLUMN_CAUSE] = harmless(&document->arena, text_of(advice));
    }
}
