#include "judge/values.h"

#include "base/failure.h"
#include "base/reader.h"
#include "memory/must.h"
#include "memory/string_list.h"

#include <math.h>
#include <stdlib.h>

enum { DEEPEST_LIST = 16 };
static const double USUAL_TOLERANCE = 1e-5;

/* A bracket, a string with its quotes, or a word; empty at the end. Commas count as blanks. */
static struct text take_token(struct reader *reader) {
    const char *at = reader->at;
    while (at != reader->end && (*at == ',' || (unsigned char)*at <= ' ')) {
        at++;
    }
    const char *start = at;
    if (at != reader->end && *at == '"') {
        while (++at != reader->end && *at != '"') {
            at += *at == '\\' && at + 1 != reader->end;
        }
    }
    at += at != reader->end;
    while (at != reader->end && !strchr("\"[]", *start) && !strchr(",[] \t\r\n", *at)) {
        at++;
    }
    reader->at = at;
    return (struct text){start, (size_t)(at - start)};
}

/* N_. NULL for the end of a list, and for anything unusual. */
static const char *kind_of(struct text token) {
    const bool is_boolean = same_text(token, text_of("true")) || same_text(token, text_of("false"));
    return is_boolean                 ? N_("a boolean")
           : !isnan(number_in(token)) ? N_("a number")
           : token.length == 0        ? NULL
           : token.bytes[0] == '"'    ? N_("a string")
           : token.bytes[0] == '['    ? N_("a list")
                                      : NULL;
}

static bool is_integer(struct text token) {
    return !memchr(token.bytes, '.', token.length) && !memchr(token.bytes, 'e', token.length) &&
           !memchr(token.bytes, 'E', token.length);
}

/* 3.0 stands for 3, but no whole number for another, however large they are. */
static bool is_close(const struct comparison *rule, struct text given, struct text right) {
    const double numbers[] = {number_in(given), number_in(right)};
    if (rule->absolute_tolerance != 0 || rule->relative_tolerance != 0) {
        return stands_for(rule, given, right);
    }
    if (is_integer(right) && numbers[0] == floor(numbers[0])) {
        return numbers[0] == numbers[1] &&
               (numbers[0] == 0 || (!is_integer(given) && fabs(numbers[0]) < 0x1p63 &&
                                    (long long)numbers[0] == strtoll(right.bytes, NULL, 10)));
    }
    return fabs(numbers[0] - numbers[1]) <= USUAL_TOLERANCE * fmax(1, fabs(numbers[1]));
}

static struct quotation shown(struct text token) {
    const size_t quotes = token.length >= 2 && token.bytes[0] == '"';
    return quote(token.bytes + quotes, token.length - 2 * quotes);
}

static void object(struct reader *output, struct text right, struct text given) {
    const char *kinds[] = {kind_of(right), kind_of(given)};
    if (same_text(given, text_of("]"))) {
        reader_fail(output, given.bytes, N_("the list is too short"));
    } else if (same_text(right, text_of("]"))) {
        reader_fail(output, given.bytes, N_("the list is too long"));
    } else if (given.length == 0) {
        reader_fail(output, given.bytes, N_("expected %s, found the end of the output"),
                    shown(right).text);
    } else if (kinds[0] && kinds[0] != kinds[1]) {
        reader_fail(output, given.bytes, N_("expected %s, found %s"), kinds[0],
                    kinds[1] ? kinds[1] : shown(given).text);
    } else {
        reader_fail(output, given.bytes, N_("expected %s, found %s"), shown(right).text,
                    shown(given).text);
    }
}

static puri_status compare_in_order(const struct comparison *rule, struct text expected,
                                    struct text output, puri_error *objection) {
    struct reader right = reader_open(expected, REACH_SOLVING, NULL);
    struct reader given = reader_open(output, REACH_SOLVING, NULL);
    for (;;) {
        const struct text tokens[] = {take_token(&right), take_token(&given)};
        if (!same_text(tokens[0], tokens[1]) && !is_close(rule, tokens[1], tokens[0])) {
            object(&given, tokens[0], tokens[1]);
            *objection = given.error;
            return objection->status = PURI_WRONG_ANSWER;
        }
        if (tokens[0].length == 0) {
            return PURI_OK;
        }
    }
}

/* The rest of a list that has been opened, with that many levels sorted. */
/* NOLINTNEXTLINE(misc-no-recursion): it stops at a fixed depth */
static const char *sorted_items(struct reader *reader, int levels, struct arena *arena) {
    struct string_list items = string_list_new(arena);
    for (struct text token; (token = take_token(reader)).length != 0 && token.bytes[0] != ']';) {
        const bool is_list = token.bytes[0] == '[' && levels > -DEEPEST_LIST;
        string_list_add(&items, is_list ? sorted_items(reader, levels - 1, arena)
                                        : must_string(arena, token));
    }
    qsort(items.items, levels > 0 ? items.count : 0, sizeof *items.items, compare_listed);
    SCOPED(writer) out = {0};
    for (size_t i = 0; i < items.count; i++) {
        write_format(&out, "%s,", items.items[i]);
    }
    return must_format(arena, "[%.*s]", (int)out.length, must_text(&out).bytes);
}

static bool agree_when_sorted(const struct comparison *rule, unsigned levels, struct text expected,
                              struct text output) {
    struct reader readers[] = {reader_open(expected, REACH_SOLVING, NULL),
                               reader_open(output, REACH_SOLVING, NULL)};
    SCOPED(arena) arena = {0};
    return compare_in_order(rule, text_of(sorted_items(&readers[0], (int)levels + 1, &arena)),
                            text_of(sorted_items(&readers[1], (int)levels + 1, &arena)),
                            &(puri_error){0}) == PURI_OK;
}

puri_status compare_values(const struct comparison *rule, unsigned unordered, struct text expected,
                           struct text output, puri_error *objection) {
    if (compare_in_order(rule, expected, output, objection) == PURI_OK ||
        (unordered != 0 && agree_when_sorted(rule, unordered, expected, output))) {
        return PURI_OK;
    }
    if (agree_when_sorted(rule, DEEPEST_LIST, expected, output)) {
        const puri_error place = *objection;
        fail(objection, PURI_WRONG_ANSWER,
             N_("only the order differs; if the statement allows any, add `unordered` to the "
                "description's `function` line"));
        objection->line = place.line;
        objection->column = place.column;
    }
    return PURI_WRONG_ANSWER;
}
