/* The input that shows the result, what was printed for it, and its picture. */
#include "language/function.h"
#include "report/failing_case.h"
#include "report/sections/sections.h"
#include "text/paths.h"
#include "text/text_lines.h"

enum { READABLE_LINES = 32, READABLE_BYTES = 500, LONGEST_SUITE_FACT = 1 << 16 };
enum { LINES_INTO_TRACE = 8 };

struct text in_own_terms(const struct program *program, struct text messages, struct arena *arena) {
    if (program && program->recipe && program->folder) {
        messages = must_replace(arena, messages, must_format(arena, "%s/", program->folder), "");
    }
    if (program && program->recipe) {
        messages =
            must_replace(arena, messages, program->recipe->source, file_name_of(program->name));
    }
    return must_replace(arena, must_replace(arena, messages, "\t", "    "), "\r\n", "\n");
}

/* The end says the most, except that some runtimes put a long trace after their headline. */
static size_t telling_line(struct text errors) {
    static const char *const HEADLINES[] = {"Exception in thread", "ERROR: AddressSanitizer",
                                            "FATAL ERROR"};
    for (size_t i = 0; i < COUNT_OF(HEADLINES); i++) {
        const struct text rest = text_after(errors, HEADLINES[i]);
        if (rest.bytes) {
            errors.length -= rest.length;
            return count_lines(errors) + LINES_INTO_TRACE;
        }
    }
    return count_lines(errors);
}

static void add_errors(struct document *document, const struct subject *subject) {
    const struct report *report = subject->report;
    const struct trial *trial = &report->failure;
    const struct text errors =
        in_own_terms(culprit_of(subject), must_text(&trial->errors), &document->arena);
    set_fact(document->case_facts, "stderr", json_of_text(errors));
    /* A hidden bug's line and reason are all that the sanitizer's pages come to. */
    if (errors.length == 0 || trial->run.obstacle == OBSTACLE_STACK ||
        (report->is_hidden_bug && report->cause.line != 0)) {
        return;
    }
    const bool is_of_build = !has_case(report);
    add_break(document);
    struct element *element =
        document_add(document, ELEMENT_QUOTE,
                     is_of_build ? tr("The compiler's messages:") : tr("Standard error:"), errors);
    element->telling_line = is_of_build ? 0 : telling_line(errors);
    element->is_folded = report->cause.is_from_sanitizer;
}

/* A hunt gives its counterexample whole, and a suite's can be made again. */
static void set_text_fact(struct document *document, const struct subject *subject, const char *key,
                          struct text text) {
    const bool fits = is_hunt(subject) || text.length <= LONGEST_SUITE_FACT;
    set_fact(document->case_facts, key, text.bytes && fits ? json_of_text(text) : json_null());
}

static const char *output_label(const struct subject *subject) {
    const struct trial *trial = &subject->report->failure;
    if (trial->culprit != ACTOR_PROGRAM) {
        return trial->doubt == DOUBT_UNSTEADY ? tr("Another:") : tr("Output:");
    }
    return is_function(culprit_of(subject)) ? tr("Returned:") : tr("Actual output:");
}

static void add_outputs(struct document *document, const struct subject *subject, bool is_bulk) {
    const struct trial *trial = document->trial;
    const bool has_many = has_many_answers(document->problem);
    const bool is_objected = verdict_objects_to_output(trial->verdict);
    if (trial->has_expected) {
        const char *label = trial->doubt == DOUBT_UNSTEADY ? tr("One answer:")
                            : has_many                     ? tr("One right output:")
                                                           : tr("Expected:");
        struct element *element =
            document_add(document, ELEMENT_EXPECTED, label, must_text(&trial->expected));
        element->mark = has_many ? element->mark : place_in_expected(trial);
        element->is_bulk = is_bulk;
    }
    if (is_objected || trial->output.length != 0) {
        struct element *element = document_add(document, ELEMENT_OUTPUT, output_label(subject),
                                               must_text(&trial->output));
        element->mark = is_objected ? (struct place){trial->objection.line, trial->objection.column}
                                    : element->mark;
        element->is_bulk = is_bulk;
    }
}

static struct element *add_input(struct document *document, const struct subject *subject,
                                 struct text input) {
    struct arena *arena = &document->arena;
    if (!is_function(subject->plan->programs[ACTOR_PROGRAM])) {
        return document_add(document, ELEMENT_INPUT, tr("Input:"), input);
    }
    const char *names = argument_names(document->problem->function, arena);
    return document_add(document, ELEMENT_INPUT, must_format(arena, tr("Arguments (%s):"), names),
                        as_arguments(document->problem, input, arena));
}

/* A large input that only took too much is not there to be read, and nor is its answer. */
static void add_texts(struct document *document, const struct subject *subject) {
    const struct trial *trial = document->trial;
    const struct text input = must_text(&trial->input);
    const bool is_bulk = (verdict_is_overrun(trial->verdict) || trial->run.obstacle) &&
                         (input.length > READABLE_BYTES || count_lines(input) > READABLE_LINES);
    if (!lacks_input(trial)) {
        add_input(document, subject, input)->is_bulk = is_bulk;
    }
    if (subject->report->is_hidden_bug || trial->run.obstacle || trial->doubt == DOUBT_SILENT ||
        trial->doubt == DOUBT_MONOTONOUS) {
        return;
    }
    add_outputs(document, subject, is_bulk);
    if (document->problem->picture) {
        document_add(document, ELEMENT_PICTURE, NULL, input)->is_bulk = is_bulk;
    }
}

void add_case(struct document *document, const struct subject *subject) {
    const struct report *report = subject->report;
    const struct trial *trial = &report->failure;
    if (has_case(report)) {
        document->trial = trial;
        set_text_fact(document, subject, "input", must_text(&trial->input));
        set_text_fact(document, subject, "expected",
                      trial->has_expected ? must_text(&trial->expected) : (struct text){0});
        set_text_fact(document, subject, "output", must_text(&trial->output));
        add_break(document);
        add_texts(document, subject);
    } else if (awaits_verdict(report)) {
        add_input(document, subject, must_text(&report->hang.input));
    }
    if (report->printed.length != 0) {
        set_text_fact(document, subject, "printed", report->printed);
        add_break(document);
        document_add(document, ELEMENT_QUOTE,
                     tr("The function printed this, which does not count:"), report->printed);
    }
    if (has_case(report) || report->verdict != VERDICT_AC) {
        add_errors(document, subject);
    }
}
