/* The change with which the program passes, as the lines that go and the lines that come. */
#include "base/sizes.h"
#include "report/sections/sections.h"
#include "text/text_lines.h"
#include "tooling/problem_text.h"

struct difference {
    size_t line; /* the first that changes, in the learner's source */
    struct writer before;
    struct writer after;
    struct writer shown;
};

static void take_lines(struct difference *difference, struct text *text, size_t count, char sign,
                       struct arena *arena) {
    struct writer *side = sign == '-' ? &difference->before : &difference->after;
    for (; count != 0 && text->length != 0; count--) {
        struct text line = take_line(text);
        write_format(side, "%s%.*s", side->length != 0 ? "\n" : "", (int)line.length, line.bytes);
        write_char(&difference->shown, sign);
        for (; text_opens_with(line, "\t"); line = (struct text){line.bytes + 1, line.length - 1}) {
            write_string(&difference->shown, "    ");
        }
        write_format(&difference->shown, "%s\n", harmless(arena, line));
    }
}

/* At each difference, the fewest lines are passed over after which the two have one alike. */
static struct difference difference_of(struct text old, struct text edited, struct arena *arena) {
    struct difference difference = {0};
    for (size_t line = 1; old.length != 0 || edited.length != 0; line++) {
        size_t gone = 0;
        size_t come = 0;
        while (!same_text(nth_line(old, gone + 1), nth_line(edited, come + 1))) {
            const size_t span = gone + come + (come == 0);
            gone = come == 0 ? 0 : gone + 1;
            come = span - gone;
        }
        if (gone + come != 0 && difference.line != 0) {
            write_format(&difference.shown, tr(" and at line %zu:\n"), line);
        }
        difference.line = difference.line == 0 && gone + come != 0 ? line : difference.line;
        take_lines(&difference, &old, gone, '-', arena);
        take_lines(&difference, &edited, come, '+', arena);
        line += gone;
        take_line(&old);
        take_line(&edited);
    }
    return difference;
}

static const char *why_none(const struct subject *subject) {
    const enum fix_state state = subject->report->fix.state;
    if (state == FIX_OTHER_LANGUAGE) {
        return tr("A fix is sought only in a source file of Python, C, C++, Java or JavaScript.");
    }
    if (state == FIX_TOO_FEW_INPUTS) {
        return tr("No fix was sought: to check one takes a reference and new inputs.");
    }
    return state == FIX_OUT_OF_TIME && !subject->is_on_page
               ? tr("No small change that makes it pass was found in time; --fix-seconds gives "
                    "longer.")
               : tr("No small change was found that makes it pass.");
}

/* What the inputs that it has passed cannot show. */
static const char *provisos(const struct subject *subject, struct arena *arena) {
    const struct plan *plan = subject->plan;
    const bool has_guesses = subject->report->rests_on_guess ||
                             (plan->problem->guesses && !plan->programs[ACTOR_VALIDATOR]);
    return joined_sentences(
        has_guesses ? tr("This holds only if the description's guesses are right.") : "",
        subject->report->fix.lacks_large_answer
            ? tr("There was no time to check your answers to the largest inputs.")
            : "",
        arena);
}

void add_fix(struct document *document, const struct subject *subject) {
    const struct fix *fix = &subject->report->fix;
    struct arena *arena = &document->arena;
    if (is_hunt(subject)) {
        set_fact(document->facts, "fix", json_null());
    }
    if (fix->state == FIX_UNSOUGHT) {
        return;
    }
    add_break(document);
    if (!fix->source.bytes) {
        document_add(document, ELEMENT_CHANGE, why_none(subject), text_of(""));
        return;
    }
    const struct text written = subject->plan->programs[ACTOR_PROGRAM]->as_written;
    struct difference difference = difference_of(written, fix->source, arena);
    const size_t line = smaller(difference.line, count_lines(written));
    const char *cases = grouped_number(arena, (long long)fix->cases);
    const char *words =
        difference.before.length != 0
            ? must_format(arena,
                          tr("Line %zu may be the mistake. With this change your program passes "
                             "all %s inputs tried:"),
                          line, cases)
            : must_format(arena,
                          tr("Something may be missing at line %zu. With this change your program "
                             "passes all %s inputs tried:"),
                          line, cases);
    document_add(document, ELEMENT_CHANGE, joined_sentences(provisos(subject, arena), words, arena),
                 text_of(must_string(arena, must_text(&difference.shown))));
    writer_release(&difference.shown);
    set_fact(document->facts, "fix",
             json_pack("{s:o, s:o, s:o, s:o, s:o}", "line", json_of_size(line), "before",
                       json_of_written(&difference.before), "after",
                       json_of_written(&difference.after), "source", json_of_text(fix->source),
                       "cases", json_of_size(fix->cases)));
}
