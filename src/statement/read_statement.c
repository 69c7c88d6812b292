#include "statement/read_statement.h"

#include "format/draft/draft.h"
#include "format/draft/function_draft.h"
#include "format/format.h"
#include "statement/hints.h"
#include "statement/reading.h"
#include "text/language.h"
#include "text/text_lines.h"

enum { MOST_UNREAD = 20 };
_Static_assert((int)MOST_FUNCTION_EXAMPLES <= (int)MOST_EXAMPLES, "each row is an example");

/* A bound elsewhere in the sentence does not account for what it promises. */
static bool has_other_promise(const struct sentence *sentence) {
    const struct lexeme *first = sentence->tokens;
    bool is_promise = false;
    bool is_read = false;
    for (const struct lexeme *token = first; token->tag != TAG_END && !(is_promise && is_read);
         token++) {
        is_promise |= token->tag == TAG_PROMISE || token->tag == TAG_EXACTLY ||
                      (token->tag == TAG_NO_LESS_THAN && !token->is_in_relation) ||
                      (token->tag == TAG_NOT && token[-1].tag == TAG_GIVEN);
        is_read |= token->is_in_relation;
        const bool ends_clause = token->tag == TAG_AND || ends_in(token, "고|며") ||
                                 (token->tag == TAG_COMMA && !token->is_in_relation);
        is_read &= is_promise || !ends_clause;
    }
    return is_promise && !is_read && !sentence->has_guarantee;
}

static bool is_unread(const struct sentence *sentence) {
    const bool *has = sentence->has;
    const bool is_rule =
        (has[TAG_PROMISE] && (!has[TAG_IF] || states_rules(sentence))) ||
        ((has[TAG_GIVEN] || strstr(sentence->text, "입력에")) && has[TAG_NOT] &&
         sentence->section == SECTION_STORY && !has[TAG_IF]) ||
        (states_rules(sentence) && !has[TAG_MAY] &&
         (has[TAG_ALWAYS] || has[TAG_NOT] || has[TAG_DISTINCT] || has[TAG_SIMPLE] ||
          has[TAG_RISING] || has[TAG_FALLING] || has[TAG_PERMUTATION]));
    /* What is said of the input is a rule, unless it gives the layout or a meaning. */
    const bool is_claim =
        states_rules(sentence) && !has[TAG_GIVEN] && !has[TAG_MAY] && !has[TAG_SUBTASK] &&
        !has[TAG_NTH_LINE] && !has[TAG_LAST_LINE] && !has[TAG_LINES] && !has[TAG_ENDING] &&
        !has[TAG_POSITION] && !has[TAG_MEANS] &&
        (has[TAG_NUMBER] || has[TAG_ONE_ONLY] || has[TAG_UP_TO] || has[TAG_NO_LESS_THAN] ||
         (sentence->section == SECTION_LIMITS && has[TAG_IS] && !has[TAG_VALUE]));
    return sentence->is_failed || (states_rules(sentence) && has_other_promise(sentence)) ||
           ((is_rule || is_claim) && !sentence->is_understood && !has[TAG_RETURN] &&
            !has[TAG_DENIAL]);
}

static const struct sentence *first_unread(const struct sentence *sentence) {
    while (sentence && !is_unread(sentence)) {
        sentence = sentence->next;
    }
    return sentence;
}

/* A page may promise that an answer exists. Where none does, a reference
 * tends to print one of these, which the statement would name if it were allowed. */
static void rule_out_no_answer(struct sketch *sketch, const struct sentence *sentences) {
    const struct sentence *source = NULL;
    bool is_named[2] = {false, false};
    for (const struct sentence *each = sentences; each; each = each->next) {
        const bool is_on_answer = each->has[TAG_EXISTS] || each->has[TAG_REACH] ||
                                  each->has[TAG_ANSWER] || strstr(each->text, "만 ");
        if ((is_unread(each) || each->has[TAG_REACH]) && is_on_answer &&
            (each->has[TAG_PROMISE] || (each->has[TAG_ALWAYS] && each->has[TAG_EXISTS]))) {
            source = each;
            is_named[0] |= each->has[TAG_REACH];
        }
        for (const struct lexeme *token = each->tokens; token->tag != TAG_END; token++) {
            is_named[0] |= each->section == SECTION_OUTPUT && strcmp(token->text, "0") == 0;
            is_named[1] |= token->tag == TAG_MINUS && token[1].value == 1 && !token->is_in_relation;
        }
    }
    const char *const tests[] = {"answer != \"inf\"", !is_named[1] ? "answer != -1" : NULL,
                                 !is_named[0] ? "answer != 0" : NULL};
    for (size_t i = 0; source && i < COUNT_OF(tests); i++) {
        if (tests[i]) {
            sketch_try(sketch, (struct sketch_rule){NULL, RULE_REQUIRE, tests[i], GROUND_GUESSED,
                                                    source->text});
        }
    }
}

static void write_unread(const struct sentence *sentence, struct writer *out, struct arena *arena) {
    for (size_t count = 0; (sentence = first_unread(sentence)) && count < MOST_UNREAD; count++) {
        const char *line = must_format(arena, "# %s: “%s”\n", tr("not understood"), sentence->text);
        write_string(out, text_after(must_text(out), line).bytes ? "" : line);
        sentence = sentence->next;
    }
}

static void write_draft(const struct sketch *sketch, struct writer *out) {
    out->length = 0;
    write_format(
        out, "format %d\n# %s\n", FORMAT_VERSION,
        tr("Drafted from the problem's page. Check each guess, then delete its `# guess`."));
    write_sketch(sketch, true, out);
}

/* Rules that take every example may still leave no input that can be found. The latest go first. */
static void draft_from_page(struct reading *reading, struct writer *out) {
    struct sketch *sketch = reading->sketch;
    const size_t given = sketch->rule_count;
    find_subjects(reading);
    add_named_bounds(reading);
    add_graphs(reading, false);
    add_worded_bounds(reading);
    add_graphs(reading, true);
    const size_t bounds = sketch->rule_count;
    add_requirements(reading);
    add_guarantees(reading);
    add_alphabets(reading);
    add_patterns(sketch);
    confirm_patterns(reading);
    if (first_unread(reading->sentences)) {
        add_wary_patterns(sketch);
    }
    rule_out_no_answer(sketch, reading->sentences);
    for (size_t kept = bounds;; kept = given) {
        write_draft(sketch, out);
        struct format *format = format_open(must_text(out), &(puri_error){0});
        format_close(format);
        if (format || sketch->rule_count == given) {
            return;
        }
        sketch->rule_count = kept;
        for (struct sentence *sentence = reading->sentences; sentence; sentence = sentence->next) {
            sentence->is_failed |= sentence->is_understood;
        }
    }
}

/* In English an argument's name is a word like any other. Its size is its length. */
static void mark_arguments(struct sentence *sentence, const struct prototype *function) {
    for (; sentence; sentence = sentence->next) {
        for (struct lexeme *token = sentence->tokens; token->tag != TAG_END; token++) {
            token->tag = strcmp(token->text, "크기") == 0 ? TAG_LENGTH : token->tag;
            for (const char *const *name = function->arguments; *name; name++) {
                token->tag =
                    strcmp(*name, token->text) == 0 && (*name)[1] != '\0' ? TAG_NAME : token->tag;
            }
        }
    }
}

/* A function comes with its sketch. */
static puri_status draft(struct sentence *sentences, struct sketch *sketch, bool wants_other,
                         struct statement *statement, struct writer *out, struct arena *arena,
                         puri_error *error) {
    struct reading reading = {sketch, arena, .sentences = sentences};
    const bool is_read = sentences && states_rules(sentences);
    if (is_read) {
        settle_names(sentences, arena);
        reading.relations = find_relations(sentences, arena);
        reading.hints = find_hints(sentences, arena);
    }
    reading.hints.wants_other = wants_other;
    struct text inputs[MOST_EXAMPLES];
    for (size_t i = 0; i < statement->example_count; i++) {
        inputs[i] = statement->examples[i].input;
    }
    reading.sketch =
        sketch ? sketch
               : sketch_of_samples(inputs, statement->example_count, &reading.hints, arena, error);
    if (!reading.sketch) {
        return error->status;
    }
    for (size_t i = 0;
         i < statement->example_count && reading.sketch->sample_count == statement->example_count;
         i++) {
        reading.sketch->samples[i].answer = statement->examples[i].answer;
    }
    if (is_read) {
        draft_from_page(&reading, out);
    } else {
        draft_from_samples(reading.sketch, true, out);
    }
    return PURI_OK;
}

/* The sentences are read anew, since drafting leaves its marks on them. */
static void write_other_layout(struct text page, struct statement *statement, struct writer *out,
                               struct arena *arena) {
    SCOPED(writer) other = {0};
    if (draft(read_page(page, &(struct statement){0}, arena), NULL, true, statement, &other, arena,
              &(puri_error){0}) != PURI_OK) {
        return;
    }
    write_format(
        out, "# %s: %s\n", tr("not understood"),
        tr("which layout is meant. The one below is used if the reference reads only that."));
    /* Past its version and its opening remark. */
    struct text rest = must_text(&other);
    take_line(&rest);
    take_line(&rest);
    while (rest.length != 0) {
        const struct text line = take_line(&rest);
        write_format(out, "# %s: %.*s\n", tr("or else"), (int)line.length, line.bytes);
    }
}

/* A function's examples are a table, on its page or in a sample, which may be the whole page. NULL
 * if there is none, or with an error. */
static struct sketch *take_function(struct text page, const struct text *samples, size_t count,
                                    struct sentence **sentences, struct statement *statement,
                                    struct arena *arena, puri_error *error) {
    struct writer all = {0};
    write_bytes(&all, page.bytes, page.length);
    for (size_t i = 0; i < count; i++) {
        write_string(&all, all.length != 0 ? "\n" : "");
        write_bytes(&all, samples[i].bytes, samples[i].length);
    }
    struct prototype function;
    const struct function_example *examples =
        find_function_examples(must_text(&all), &function, arena, error);
    function.unordered = text_after(must_text(&all), "any order").bytes != NULL;
    if (examples && page.length == 0 && all.length <= LONGEST_PAGE) {
        struct statement said = {0};
        *sentences = read_page(must_text(&all), &said, arena);
        statement->has_many_answers = said.has_many_answers;
    }
    writer_release(&all);
    if (!examples) {
        return NULL;
    }
    mark_arguments(*sentences, &function);
    for (const struct function_example *each = examples; each->arguments.bytes; each++) {
        statement->examples[statement->example_count++] =
            (struct example){each->arguments, each->answer};
    }
    return sketch_of_function(&function, examples, arena, error);
}

static const char *summarize(const struct statement *statement, bool is_read, bool has_guesses,
                             struct arena *arena) {
    const char *text = must_format(arena, tr("Examples: %zu."), statement->example_count);
    if (statement->seconds != 0 && statement->megabytes != 0) {
        text = must_format(arena, tr("%s Limits: %g s and %u MB."), text, statement->seconds,
                           statement->megabytes);
    }
    if (statement->tolerance != 0) {
        text = must_format(arena, tr("%s Tolerance: %g."), text, statement->tolerance);
    }
    return must_format(
        arena, "%s %s%s%s", text,
        !is_read ? tr("The page's words on the input were not found, so the draft rests on the "
                      "examples alone.")
        : has_guesses
            ? tr("Some of the draft is guessed or was not understood, and is marked so.")
            : tr("No bound is guessed, but check that the draft has all of the page's rules."),
        statement->has_many_answers ? " " : "",
        statement->has_many_answers
            ? (statement->opens_with_optimum
                   ? tr("Many answers are right, so without a checker only the first number of an "
                        "output is judged.")
                   : tr("Many answers are right, so only a checker can call an output wrong."))
            : "");
}

static struct text kept(const struct writer *writer, struct arena *arena) {
    return (struct text){must_string(arena, must_text(writer)), writer->length};
}

puri_status read_statement(struct text page, const struct text *samples, size_t sample_count,
                           struct arena *arena, struct statement *statement, puri_error *error) {
    *statement = (struct statement){0};
    if (page.length > LONGEST_PAGE) {
        return fail(error, PURI_TOO_LARGE,
                    N_("a page may be 200 KB long; copy its text, not its source"));
    }
    struct sentence *sentences = read_page(page, statement, arena);
    if (statement->example_count + sample_count > MOST_EXAMPLES) {
        return fail(error, PURI_TOO_LARGE, N_("there may be 32 examples"));
    }
    struct writer text = {0};
    *error = (puri_error){0};
    struct sketch *function =
        statement->example_count == 0
            ? take_function(page, samples, sample_count, &sentences, statement, arena, error)
            : NULL;
    if (error->status != PURI_OK) {
        return error->status;
    }
    for (size_t i = 0; i < sample_count && !function; i++) {
        statement->examples[statement->example_count++].input = samples[i];
    }
    if (statement->example_count == 0) {
        return fail(
            error, PURI_INVALID_INPUT,
            N_("no example was found on this page; select all of it and copy again, or give "
               "an example's input as well"));
    }
    puri_status status = draft(sentences, function, false, statement, &text, arena, error);
    struct format *format = status == PURI_OK ? format_open(must_text(&text), error) : NULL;
    struct writer exact = {0};
    status = format ? PURI_OK : error->status;
    for (size_t i = 0; i < statement->example_count && status == PURI_OK; i++) {
        status = format_respell(format, statement->examples[i].input, &exact, error);
        statement->examples[i].input = kept(&exact, arena);
    }
    if (status == PURI_OK) {
        if (statement->has_many_answers && statement->opens_with_optimum) {
            write_format(&text, "%-40s # %s: %s\n", "many answers after first word", tr("guess"),
                         tr("delete `after first word` if that may differ too"));
        } else if (statement->has_many_answers) {
            write_format(&text, "%-40s # %s\n", "many answers",
                         tr("delete this line if only one answer is right"));
        }
        write_string(&text, statement->ignores_case ? "any case\n" : "");
        write_unread(sentences, &text, arena);
        if (!function) {
            write_other_layout(page, statement, &text, arena);
        }
        statement->description = kept(&text, arena);
        statement->summary =
            summarize(statement, sentences && states_rules(sentences),
                      problem_of_format(format).guesses || first_unread(sentences), arena);
    }
    writer_release(&exact);
    format_close(format);
    writer_release(&text);
    return status;
}
