#include "cli/mistake_report.h"

#include "memory/must.h"
#include "os/terminal.h"
#include "text/language.h"
#include "tooling/inputs.h"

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

PRINTF_LIKE(1) static void print_paragraph(const char *format, ...) {
    struct arena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *paragraph = must_vformat(&arena, format, arguments);
    va_end(arguments);
    print_wrapped(stdout, text_of(paragraph), strncmp(paragraph, "- ", 2) == 0 ? 2 : 0);
    arena_release(&arena);
}

static void print_named(const struct findings *findings) {
    if (findings->right_alone != 0) {
        print_paragraph(tr("Your program got %zu cases wrong after other cases, and each of them "
                           "right on its own:"),
                        findings->right_alone);
    } else {
        print_paragraph(findings->second_mistake
                            ? tr("On all %zu small inputs tried, %zu of which it gets wrong, your "
                                 "program answers like one with these two mistakes:")
                            : tr("On all %zu small inputs tried, %zu of which it gets wrong, your "
                                 "program answers like one with this mistake:"),
                        findings->probes, findings->wrong);
    }
    const struct mistake *named[] = {findings->mistake, findings->second_mistake};
    for (size_t i = 0; i < COUNT_OF(named) && named[i]; i++) {
        print_paragraph("- %s. %s", tr(named[i]->title), tr(named[i]->advice));
    }
}

static void print_observed(const struct findings *findings) {
    if (findings->wrong == 0) {
        print_paragraph(tr("Your program is right on %zu other small inputs, so look at what is "
                           "special about this one."),
                        findings->probes);
        return;
    }
    print_paragraph(tr("Of %zu other small inputs, your program fails on %zu."), findings->probes,
                    findings->wrong);
    if (findings->tendency != TENDENCY_NONE) {
        print_paragraph("- %s", tr(TENDENCIES[findings->tendency]));
    }
    if (findings->trait) {
        print_paragraph(tr("- It failed only where %s."), tr(findings->trait->phrase));
    }
}

void print_findings(const struct tooling *problem, const struct report *report) {
    const struct findings *findings = &report->findings;
    if (findings->probes == 0) {
        return;
    }
    putchar('\n');
    if (findings->mistake) {
        print_named(findings);
        return;
    }
    print_observed(findings);
    const struct shape *shape =
        report->found_at.shape ? find_shape(problem, report->found_at.shape) : NULL;
    if (shape) {
        print_paragraph(tr("The failure was found on the shape `%s` (%s)."), shape->name,
                        tr(shape->purpose));
    }
}

static json_t *mistake_json(const struct mistake *mistake) {
    return mistake ? json_pack("{s:s, s:s, s:s}", "id", mistake->id, "title", mistake->title,
                               "advice", mistake->advice)
                   : json_null();
}

void add_mistake_json(json_t *object, const struct findings *findings) {
    json_object_set_new(object, "mistake", mistake_json(findings->mistake));
    json_object_set_new(object, "second_mistake", mistake_json(findings->second_mistake));
}
