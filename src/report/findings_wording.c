#include "report/findings_wording.h"

#include "text/language.h"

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

static void add_evidence(struct string_list *out, const struct findings *findings) {
    if (findings->right_alone != 0) {
        string_list_format(
            out,
            tr("Your program got %zu cases wrong after other cases, and each of them "
               "right on its own:"),
            findings->right_alone);
        return;
    }
    string_list_format(out,
                       findings->second_mistake
                           ? tr("On all %zu small inputs tried, %zu of which it gets wrong, your "
                                "program answers like one with these two mistakes:")
                           : tr("On all %zu small inputs tried, %zu of which it gets wrong, your "
                                "program answers like one with this mistake:"),
                       findings->probes, findings->wrong);
}

static void add_observed(struct string_list *out, const struct findings *findings) {
    if (findings->wrong == 0) {
        string_list_format(out,
                           tr("Your program is right on %zu other small inputs, so look at what is "
                              "special about this one."),
                           findings->probes);
        return;
    }
    string_list_format(out, tr("Of %zu other small inputs, your program fails on %zu."),
                       findings->probes, findings->wrong);
    if (findings->tendency != TENDENCY_NONE) {
        string_list_format(out, "- %s", tr(TENDENCIES[findings->tendency]));
    }
    if (findings->trait) {
        string_list_format(out, tr("- It failed only where %s."), tr(findings->trait->phrase));
    }
}

struct string_list findings_paragraphs(const struct problem *problem, const struct report *report,
                                       struct arena *arena) {
    const struct findings *findings = &report->findings;
    struct string_list out = string_list_new(arena);
    if (findings->probes == 0) {
        return out;
    }
    if (findings->mistake) {
        add_evidence(&out, findings);
        return out;
    }
    add_observed(&out, findings);
    const struct shape *shape =
        report->found_at.shape ? find_shape(problem->shapes, report->found_at.shape) : NULL;
    if (shape) {
        string_list_format(&out, tr("The failure was found on the shape `%s` (%s)."), shape->name,
                           tr(shape->purpose));
    }
    return out;
}
