/* How far a result can be trusted, where it rests on a user's own description and programs. */
#include "report/sections/sections.h"
#include "text/text_lines.h"

void add_guesses(struct document *document, const struct subject *subject) {
    if (uses_other_layout(subject->plan)) {
        set_fact(document->facts, "other_layout", json_true());
        add_break(document);
        say(document, ELEMENT_PARAGRAPH,
            tr("The reference does not read inputs as the description lays them out. It does read "
               "those of the \"# or else\" lines, so they were used. Put them in place of the "
               "others."));
    }
    if (!subject->report->rests_on_guess || !has_counterexample(subject->report)) {
        return;
    }
    json_t *guesses = json_array();
    const char *lines = "";
    for (const struct guess *guess = document->problem->guesses; guess && guess->text; guess++) {
        lines = must_format(&document->arena, "%s%zu | %s\n", lines, guess->line, guess->text);
        json_array_append_new(guesses, json_pack("{s:o, s:o}", "line", json_of_size(guess->line),
                                                 "text", json_of_string(guess->text)));
    }
    const struct guess *pattern = subject->report->broken_pattern;
    if (pattern) {
        lines = must_format(
            &document->arena, "%s%s\n", lines,
            must_format(&document->arena,
                        tr("%zu | every example keeps to this, and the input does not: %s"),
                        pattern->line, pattern->text));
        json_array_append_new(guesses, json_pack("{s:o, s:o}", "line", json_of_size(pattern->line),
                                                 "text", json_of_string(pattern->text)));
    }
    set_fact(document->facts, "guesses", guesses);
    add_break(document);
    say(document, ELEMENT_PARAGRAPH,
        tr("First check this input against the problem's statement. It was made from a description "
           "that still has guesses, so the problem may not allow it."));
    document_add(document, ELEMENT_QUOTE, tr("The description's guesses:"), text_of(lines));
    say(document, ELEMENT_PARAGRAPH,
        tr("If the statement forbids the input, correct the guesses, or add the rule that it "
           "breaks as a line such as \"require A < B\". Delete \"# guess\" from each line that you "
           "have checked."));
}

/* A visitor to the page has given it no name. */
static const char *name_of_reference(const struct subject *subject) {
    return subject->is_on_page ? tr("the reference")
                               : subject->plan->programs[ACTOR_REFERENCE]->name;
}

static void add_doubt_of_answer(struct document *document, const struct subject *subject) {
    const char *reference = name_of_reference(subject);
    const struct trial *failure = &subject->report->failure;
    if (verdict_objects_to_output(failure->verdict) && !failure->has_users_answer) {
        say_format(
            document, ELEMENT_PARAGRAPH,
            tr("The expected output is what %s prints, so either program may be the wrong one."),
            reference);
    } else if (!failure->has_expected && !subject->report->is_hidden_bug) {
        say_format(
            document, ELEMENT_PARAGRAPH,
            tr("This input was too much for %s, so it has not vouched that it is legal. If the "
               "statement rules it out, make that program exit with an error on it."),
            reference);
    }
    if (subject->report->broken != 0) {
        say_format(document, ELEMENT_PARAGRAPH,
                   tr("On other inputs (%zu), %s crashed or hung, so the description seems to lack "
                      "a guarantee that the statement gives. Check that this input keeps it."),
                   subject->report->broken, reference);
    }
}

/* A right program's output may differ too, where the statement does not fix it to the letter. */
static void add_leeway(struct document *document, const struct subject *subject) {
    const struct problem *problem = document->problem;
    if (subject->report->verdict != VERDICT_WA || has_many_answers(problem) ||
        problem->is_verbatim || subject->is_on_page) {
        return;
    }
    const struct text expected = must_text(&subject->report->failure.expected);
    const struct text output = must_text(&subject->report->failure.output);
    const struct comparison rough = {.absolute_tolerance = 1e-4, .relative_tolerance = 1e-4};
    const bool has_reals =
        memchr(expected.bytes, '.', expected.length) || memchr(output.bytes, '.', output.length);
    if (has_reals && problem->comparison.absolute_tolerance == 0 &&
        compare_by(&rough, expected, output, &(puri_error){0}) == PURI_OK) {
        say(document, ELEMENT_PARAGRAPH,
            tr("The numbers are close. If the statement allows an error, give it, as in "
               "--tolerance 1e-6."));
    } else if (memchr(expected.bytes, ' ', expected.length) || count_lines(expected) > 1) {
        say(document, ELEMENT_PARAGRAPH,
            tr("If the statement allows several answers, give a --checker."));
    }
}

/* Kattis derives a package's time limit, and has its own default for memory. */
static void add_default_limit(struct document *document, enum verdict verdict) {
    const struct problem *problem = document->problem;
    if (problem->leaves_limits_open &&
        ((verdict == VERDICT_TLE && problem->stated.seconds == 0) ||
         (verdict == VERDICT_MLE && problem->stated.megabytes == 0))) {
        say(document, ELEMENT_PARAGRAPH,
            tr("The package states no such limit, so this is puri's default: set it with --time or "
               "--memory."));
    }
}

static void add_unchecked(struct document *document, const struct subject *subject) {
    const size_t count = subject->report->coverage.unanswered;
    if (subject->plan->programs[ACTOR_REFERENCE]) {
        say_format(document, ELEMENT_PARAGRAPH,
                   tr("On %zu of the cases, %s was too slow or ran out of room. On those, only "
                      "crashes and the limits were checked."),
                   count, name_of_reference(subject));
    } else {
        say_format(document, ELEMENT_PARAGRAPH,
                   tr("With no --reference, %zu cases were run only for crashes and the limits: "
                      "their answers were not checked."),
                   count);
    }
}

static void add_set_aside(struct document *document, const struct report *report) {
    const size_t refused = report->set_aside[DOUBT_ILLEGAL];
    const size_t others =
        report_count_set_aside(report) - refused - report->set_aside[DOUBT_OBSTACLE];
    const struct text said = must_text(&report->why_illegal);
    if (refused != 0) {
        say_format(document, ELEMENT_NOTE,
                   tr("Inputs that were refused as illegal, and dropped: %zu."), refused);
    }
    if (said.length != 0 && report->failure.doubt != DOUBT_ILLEGAL) {
        say_format(document, ELEMENT_NOTE, tr("The first was refused with: %s"),
                   quote_line(nth_line(said, count_lines(said))).text);
    }
    if (others != 0) {
        say_format(document, ELEMENT_NOTE,
                   tr("Inputs that could not be decided, and did not count: %zu."), others);
    }
}

void add_caveats(struct document *document, const struct subject *subject) {
    const struct report *report = subject->report;
    if (document->problem->solve) {
        return;
    }
    add_facts(document->facts, "{s:o, s:o}", "dropped",
              json_of_size(report_count_set_aside(report)), "unanswered",
              json_of_size(report->coverage.unanswered));
    if (has_case(report)) {
        add_break(document);
    }
    if (has_counterexample(report) && subject->plan->programs[ACTOR_REFERENCE]) {
        add_doubt_of_answer(document, subject);
    } else if (report->verdict == VERDICT_AC && report->coverage.unanswered != 0) {
        add_unchecked(document, subject);
    }
    add_leeway(document, subject);
    add_default_limit(document, has_counterexample(report) ? report->failure.verdict : VERDICT_AC);
    add_set_aside(document, report);
}
