#include "report/reference_notes.h"

#include "text/language.h"
#include "text/text_lines.h"

static void add_doubt(struct string_list *notes, const char *reference,
                      const struct report *report) {
    const struct trial *failure = &report->failure;
    bool is_by_answer = verdict_objects_to_output(failure->verdict);
    if (is_by_answer && reference && !failure->has_users_answer) {
        string_list_format(
            notes,
            tr("The expected output is what %s prints, so either program may be the wrong one."),
            reference);
    } else if (reference && !failure->has_expected) {
        string_list_format(
            notes,
            tr("%s could not manage this input, so it has not vouched that it is legal. If the "
               "statement rules it out, make that program exit with an error on it."),
            reference);
    }
}

static void add_reach(struct string_list *notes, const char *reference,
                      const struct report *report) {
    const struct coverage *coverage = &report->coverage;
    if (!reference) {
        string_list_format(
            notes,
            tr("With no --reference, %zu cases were run only for crashes and the limits: their "
               "answers were not checked."),
            coverage->unanswered);
    } else {
        string_list_format(notes,
                           tr("%s was too slow for %zu of the cases, or ran out of room. On those, "
                              "only crashes and the limits were checked."),
                           reference, coverage->unanswered);
    }
}

void add_reference_notes(struct string_list *notes, const char *reference,
                         const struct report *report) {
    if (report_has_failure(report)) {
        add_doubt(notes, reference, report);
    } else if (report->coverage.unanswered != 0) {
        add_reach(notes, reference, report);
    }
}

void add_drop_notes(struct string_list *notes, const struct report *report) {
    if (report->dropped != 0) {
        string_list_format(notes, tr("Inputs that were refused as illegal, and dropped: %zu."),
                           report->dropped);
    }
    struct text refusal = must_text(&report->first_refusal);
    if (refusal.length != 0) {
        struct text last = nth_line(refusal, count_lines(refusal));
        string_list_format(notes, tr("The first was refused with: %s"), quote_line(last).text);
    }
}
