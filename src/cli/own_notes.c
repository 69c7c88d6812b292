#include "cli/own_notes.h"

#include "os/terminal.h"
#include "own/own_problem.h"
#include "text/language.h"
#include "text/text_lines.h"

PRINTF_LIKE(1) static void print_note(const char *format, ...) {
    struct arena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    print_wrapped(stdout,
                  text_of(harmless(&arena, text_of(must_vformat(&arena, format, arguments)))), 0);
    va_end(arguments);
    arena_release(&arena);
}

static void print_doubt(const char *reference, const struct report *report) {
    const struct trial *failure = &report->failure;
    bool is_by_answer = verdict_objects_to_output(failure->verdict);
    if (is_by_answer && reference && !failure->has_users_answer) {
        print_note(
            tr("The expected output is what %s prints, so either program may be the wrong one."),
            reference);
    } else if (reference && !failure->has_expected) {
        print_note(tr("%s could not manage this input, so it has not vouched that it is legal."),
                   reference);
    }
}

static void print_reach(const char *reference, const struct report *report) {
    const struct coverage *coverage = &report->coverage;
    if (!reference) {
        print_note(
            tr("With no --reference, %zu cases were run only for crashes and the limits: their "
               "answers were not checked."),
            coverage->unanswered);
    } else if (coverage->largest_answered_size > 1) {
        print_note(
            tr("%s answered inputs up to size %zu. On the %zu cases that were beyond it, only "
               "crashes and the limits were checked."),
            reference, coverage->largest_answered_size, coverage->unanswered);
    } else {
        print_note(tr("%s could not manage %zu cases, on which only crashes and the limits were "
                      "checked."),
                   reference, coverage->unanswered);
    }
}

/* Kattis derives a package's time limit, and has its own default for memory. */
static bool rests_on_default(const struct own_problem *own, const struct trial *failure) {
    const bool is_by_memory =
        failure->verdict == VERDICT_RE && has_overrun_memory(&failure->run, own->settings.limits);
    return own->settings.is_package &&
           ((failure->verdict == VERDICT_TLE && own->stated.seconds == 0) ||
            (is_by_memory && own->stated.megabytes == 0));
}

void print_own_notes(const struct tooling *problem, const struct report *report) {
    if (!problem->own || report->failure.verdict == VERDICT_CE) {
        return;
    }
    const char *reference = problem->own->settings.programs[ACTOR_REFERENCE];
    if (report_has_failure(report)) {
        print_doubt(reference, report);
    } else if (report->coverage.unanswered != 0) {
        print_reach(reference, report);
    }
    if (rests_on_default(problem->own, &report->failure)) {
        print_note("%s", tr("The package states no such limit, so this is puri's default: set it "
                            "with --time or --memory."));
    }
    if (report->dropped != 0) {
        print_note(tr("Inputs that were refused as illegal, and dropped: %zu."), report->dropped);
    }
    struct text refusal = must_text(&report->first_refusal);
    if (refusal.length != 0) {
        struct text last = nth_line(refusal, count_lines(refusal));
        print_note(tr("The first was refused with: %s"), quote_line(last).text);
    }
}

void add_own_json(json_t *object, const struct tooling *problem, const struct report *report) {
    if (problem->own) {
        json_object_set_new(object, "dropped", json_of_size(report->dropped));
        json_object_set_new(object, "unanswered", json_of_size(report->coverage.unanswered));
    }
    if (problem->own && json_object_get(object, "expected") && !report->failure.has_expected) {
        json_object_set_new(object, "expected", json_null());
    }
}

void warn_of_shared_size(const struct tooling *problem) {
    const struct own_problem *own = problem->own;
    unsigned megabytes = own && own->format ? format_shared_megabytes(own->format) : 0;
    if (megabytes != 0) {
        complain(
            tr("the bounds multiply to more than can be made, so the sizes share %u MB between "
               "them"),
            megabytes);
    }
}
