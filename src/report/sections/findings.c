/* Why an answer is wrong: a named mistake and its evidence, or what the wrong answers share. */
#include "report/sections/sections.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences are split */
static const char *const TENDENCIES[] = {
    [PRINTS_ONE_THING] = N_("It gave the same answer to every input. See that the input is read, "
                            "and that the answer is updated."),
    [PRINTS_NOTHING] =
        N_("Each time it printed nothing. See that the output is reached, and flushed."),
    [PRINTS_MORE] = N_("Each time the right answer was there, with more beside it. Look for a "
                       "prompt or a debugging print."),
    [MISSES_SOLUTIONS] = N_("Each time it said that there is no solution, where there is one."),
    [INVENTS_SOLUTIONS] = N_("Each time there was no solution, and it printed something else."),
    [ONE_TOO_LARGE] = N_("Each wrong number was too large by exactly 1."),
    [ONE_TOO_SMALL] = N_("Each wrong number was too small by exactly 1."),
    [TOO_LARGE] = N_("Each wrong number was too large."),
    [TOO_SMALL] = N_("Each wrong number was too small."),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

static void add_mistake(struct document *document, const char *key, const struct mistake *mistake) {
    if (!mistake) {
        set_fact(document->facts, key, json_null());
        return;
    }
    set_fact(document->facts, key,
             json_pack("{s:s, s:s, s:s}", "id", mistake->id, "title", mistake->title, "advice",
                       mistake->advice));
    document_add(document, ELEMENT_ITEM, tr(mistake->title), text_of(tr(mistake->advice)));
}

static void add_evidence(struct document *document, const struct findings *findings) {
    if (findings->passes_alone) {
        say(document, ELEMENT_PARAGRAPH,
            tr("Your program gets each of these two cases right on its own:"));
        return;
    }
    say_format(document, ELEMENT_PARAGRAPH,
               findings->second_mistake
                   ? tr("On all %zu small inputs tried, %zu of which it gets wrong, your "
                        "program answers like one with these two mistakes:")
                   : tr("On all %zu small inputs tried, %zu of which it gets wrong, your "
                        "program answers like one with this mistake:"),
               findings->probes, findings->wrong);
}

static void add_observed(struct document *document, const struct findings *findings) {
    if (findings->wrong == 0) {
        say_format(document, ELEMENT_PARAGRAPH,
                   tr("Your program is right on %zu other small inputs, so look at what is "
                      "special about this one."),
                   findings->probes);
        return;
    }
    say_format(document, ELEMENT_PARAGRAPH,
               tr("Of %zu other small inputs, your program fails on %zu."), findings->probes,
               findings->wrong);
    if (findings->tendency != TENDENCY_NONE) {
        say(document, ELEMENT_ITEM, tr(TENDENCIES[findings->tendency]));
    }
    if (findings->trait) {
        say_format(document, ELEMENT_ITEM, tr("It failed only where %s."),
                   tr(findings->trait->phrase));
    }
}

static void add_shape(struct document *document, const char *name) {
    for (const struct shape *shape = document->problem->shapes; name && shape->name; shape++) {
        if (strcmp(shape->name, name) == 0) {
            say_format(document, ELEMENT_PARAGRAPH,
                       tr("The failure was found on the kind of input called \"%s\" (%s)."),
                       shape->name, tr(shape->purpose));
        }
    }
}

void add_findings(struct document *document, const struct subject *subject) {
    const struct findings *findings = &subject->report->findings;
    if (!has_counterexample(subject->report)) {
        return;
    }
    add_break(document);
    if (findings->mistake) {
        add_evidence(document, findings);
    } else if (findings->probes != 0) {
        add_observed(document, findings);
        add_shape(document, subject->report->found_at.shape);
    }
    add_mistake(document, "mistake", findings->mistake);
    add_mistake(document, "second_mistake", findings->second_mistake);
}
