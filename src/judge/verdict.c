#include "judge/verdict.h"

#include "base/compare.h"
#include "base/utf8.h"
#include "judge/values.h"
#include "language/function.h"
#include "text/text_lines.h"

static const struct {
    const char *code;
    const char *name;
} VERDICTS[] = {
    [VERDICT_AC] = {"AC", N_("Accepted")},
    [VERDICT_WA] = {"WA", N_("Wrong answer")},
    [VERDICT_PE] = {"PE", N_("Presentation error")},
    [VERDICT_TLE] = {"TLE", N_("Time limit exceeded")},
    [VERDICT_MLE] = {"MLE", N_("Memory limit exceeded")},
    [VERDICT_OLE] = {"OLE", N_("Output limit exceeded")},
    [VERDICT_RE] = {"RE", N_("Runtime error")},
    [VERDICT_CE] = {"CE", N_("Compile error")},
    [VERDICT_UNDECIDED] = {"?", N_("Cannot be judged here")},
};

const char *verdict_code(enum verdict verdict) {
    return VERDICTS[verdict].code;
}

const char *verdict_name(enum verdict verdict) {
    return VERDICTS[verdict].name;
}

/* puri's reader forgives a person a byte-order mark or a no-break space; no judge forgives a
 * program. */
static bool is_plain_ascii(struct text output, puri_error *objection) {
    struct reader reader = {.start = output.bytes, .end = output.bytes + output.length};
    for (const char *at = reader.start; at < reader.end; at++) {
        if ((unsigned char)*at >= 0x80) {
            reader_fail_at_letter(&reader, at, N_("plain ASCII"));
            *objection = reader.error;
            return false;
        }
    }
    return true;
}

enum verdict verdict_on_output(const struct problem *problem, const struct comparison *rule,
                               struct text input, struct text expected, struct text output,
                               puri_error *objection) {
    if (same_text(expected, output)) {
        return VERDICT_AC;
    }
    if (problem->function && !problem->check) {
        return compare_values(rule, problem->function->unordered, expected, output, objection) ==
                       PURI_OK
                   ? VERDICT_AC
                   : VERDICT_WA;
    }
    puri_status status = problem->check ? problem->check(problem->self, input, output, objection)
                                        : compare_by(rule, expected, output, objection);
    if (status != PURI_OK ||
        (is_plain_ascii(expected, objection) && !is_plain_ascii(output, objection))) {
        return VERDICT_WA;
    }
    if (has_right_spacing(rule, expected, output, objection)) {
        return VERDICT_AC;
    }
    return rule->spacing == SPACING_USUAL ? VERDICT_PE : VERDICT_WA;
}

struct long_quotation quote_line(struct text line) {
    struct long_quotation quotation = {"\""};
    size_t used = 1;
    size_t at = 0;
    while (at < line.length && used + UTF8_SHOWN_SIZE + sizeof "...\"" <= sizeof quotation.text) {
        at += utf8_show(line.bytes + at, line.length - at, quotation.text + used);
        used += strlen(quotation.text + used);
    }
    const char *ending = at < line.length ? "...\"" : "\"";
    memcpy(quotation.text + used, ending, strlen(ending) + 1);
    return quotation;
}

void object_as_checker(struct text message, puri_error *objection) {
    struct text first = take_line(&message);
    if (first.length == 0) {
        fail(objection, PURI_WRONG_ANSWER, N_("The checker rejects it."));
        return;
    }
    /* An error keeps only so much of each argument, so the next one goes on from there. */
    const size_t kept = sizeof objection->arguments[0] - 1;
    const struct long_quotation quotation = quote_line(first);
    const char *text = quotation.text;
    _Static_assert(sizeof quotation.text - 1 == 5 * (sizeof objection->arguments[0] - 1),
                   "five arguments hold a quotation");
    fail(objection, PURI_WRONG_ANSWER, N_("The checker rejects it: %s%s%s%s%s"), text, text + kept,
         text + 2 * kept, text + 3 * kept, text + 4 * kept);
}
