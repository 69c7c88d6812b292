#include "judge/arguments.h"

#include "base/core.h"
#include "base/utf8.h"
#include "language/program.h"
#include "memory/must.h"

/* The length of the quote that opens the text, and whether it is a double one; or 0. */
static size_t measure_quote(struct text text, bool *is_double) {
    const struct character next = utf8_decode(text.bytes, text.length);
    *is_double = next.code == '"' || next.code == 0x201C || next.code == 0x201D;
    return *is_double || next.code == '\'' || next.code == 0x2018 || next.code == 0x2019
               ? next.length
               : 0;
}

/* Each of these two returns the length of what it took. A NUL follows the text. */
static size_t take_string(struct text text, struct writer *out) {
    bool is_double = false;
    size_t at = measure_quote(text, &is_double);
    write_char(out, '"');
    for (bool closes_double = false; at < text.length && text.bytes[at] != '\n'; at++) {
        const size_t quote =
            measure_quote((struct text){text.bytes + at, text.length - at}, &closes_double);
        if (quote != 0 && closes_double == is_double) {
            write_char(out, '"');
            return at + quote;
        }
        /* A backslash before anything else is itself, as in Python. */
        at += text.bytes[at] == '\\' && text.bytes[at + 1] == '\'';
        const bool is_escape = text.bytes[at] == '\\' && strspn(text.bytes + at + 1, "\"\\nt") != 0;
        write_bytes(out, "\\", is_escaped_in_json(text.bytes[at]));
        at += is_escape;
        write_char(out, text.bytes[at]);
    }
    return at;
}

/* A name before = or : is left out. */
static size_t take_bare_word(struct text text, struct string_list *names, struct writer *out) {
    const struct text word = {text.bytes, strcspn(text.bytes + 1, " \t\r\n,[]=:|") + 1};
    const size_t next = word.length + strspn(text.bytes + word.length, " ");
    if (text.bytes[next] == '=' || text.bytes[next] == ':') {
        if (names) {
            string_list_format(names, "%.*s", (int)word.length, word.bytes);
        }
        return next + 1;
    }
    const bool is_pythons = same_text(word, text_of("True")) || same_text(word, text_of("False"));
    write_char(out, (char)(word.bytes[0] + (is_pythons ? 'a' - 'A' : 0)));
    /* LeetCode fills a real number up with zeros. */
    const bool is_real =
        memchr(word.bytes, '.', word.length) && strspn(word.bytes, "-.0123456789") == word.length;
    size_t length = word.length;
    while (is_real && word.bytes[length - 1] == '0' && word.bytes[length - 2] != '.') {
        length--;
    }
    write_bytes(out, word.bytes + 1, length - 1);
    return word.length;
}

struct text as_json_lines(struct text typed, struct string_list *names, struct arena *arena) {
    typed.bytes = must_string(arena, typed);
    struct writer out = {0};
    long long depth = 0;
    for (size_t taken = 1; typed.length != 0;
         typed = (struct text){typed.bytes + taken, typed.length - taken}) {
        const char next = typed.bytes[0];
        const size_t length = out.length;
        taken = 1;
        if (measure_quote(typed, &(bool){false}) != 0) {
            taken = take_string(typed, &out);
        } else if (next == '[' || next == ']' || (next == ',' && depth > 0)) {
            depth += (next == '[') - (next == ']');
            write_char(&out, next);
        } else if (next != ',' && next != '|' && (unsigned char)next > ' ') {
            taken = take_bare_word(typed, names, &out);
        }
        if (depth == 0 && out.length != length) {
            write_char(&out, '\n');
        }
    }
    return must_keep(arena, &out);
}

void write_arguments(const struct problem *problem, struct text input, struct writer *out) {
    out->length = 0;
    if (!problem->print_arguments) {
        write_text(out, input);
        return;
    }
    SCOPED(arena) arena = {0};
    void *instance = NULL;
    must_succeed(core_read(problem->core, input, REACH_SOLVING, &arena, &instance, NULL));
    problem->print_arguments(instance, out);
}

void pass_arguments(const struct plan *plan, const struct trial *trial, struct writer *room,
                    struct step *step) {
    const struct program *program = plan->programs[step->actor];
    if (!program || !program->function || step->variant == VARIANT_EMPTY) {
        return;
    }
    /* A user's own case need not have been through the description. */
    SCOPED(arena) arena = {0};
    const bool is_as_typed = trial->name && !plan->problem->print_arguments;
    write_arguments(plan->problem,
                    is_as_typed ? as_json_lines(step->input, NULL, &arena) : step->input, room);
    if (program->toolchain->needs_answer && step->actor == ACTOR_PROGRAM) {
        const struct text answer = must_text(&trial->expected);
        write_format(room, "=%.*s\n", (int)answer.length, answer.bytes);
    }
    step->input = must_text(room);
}
