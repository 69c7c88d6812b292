#include "base/reader.h"

#include "base/utf8.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static bool begins_with(const char *at, const char *end, const char *prefix) {
    size_t length = strlen(prefix);
    return (size_t)(end - at) >= length && memcmp(at, prefix, length) == 0;
}

static bool is_line_break(char byte) {
    return byte == '\n' || byte == '\r';
}

/* The length of the blank at `at`, or 0. */
static size_t blank_length(const char *at, const char *end) {
    if ((unsigned char)*at < 0x80) {
        return is_blank(*at);
    }
    struct character next = utf8_decode(at, (size_t)(end - at));
    return is_odd_space(next.code) ? next.length : 0;
}

const char *reader_word_end(const struct reader *reader, const char *at) {
    while (at < reader->end && blank_length(at, reader->end) == 0) {
        at++;
    }
    return at;
}

bool reader_is_exhausted(struct reader *reader) {
    for (const char *at = reader->at; at < reader->end;) {
        size_t blank = blank_length(at, reader->end);
        if (blank == 0) {
            reader->at = at;
            return false;
        }
        at += blank;
    }
    return true;
}

bool reader_is_at_line_end(const struct reader *reader) {
    const char *at = reader->at;
    for (size_t blank = 1; at < reader->end && !is_line_break(*at); at += blank) {
        blank = blank_length(at, reader->end);
        if (blank == 0) {
            return false;
        }
    }
    return true;
}

void reader_place_error(struct reader *reader, const char *where) {
    size_t line = 1;
    size_t column = 1;
    for (const char *at = reader->start; at < where; at++) {
        bool opens_crlf = *at == '\r' && at + 1 < reader->end && at[1] == '\n';
        if (is_line_break(*at) && !opens_crlf) {
            line++;
            column = 1;
        } else if ((*at & 0xC0) != 0x80) {
            column++;
        }
    }
    reader->error.line = line;
    reader->error.column = column;
}

void reader_fail(struct reader *reader, const char *where, const char *format, ...) {
    if (reader_ok(reader)) {
        va_list arguments;
        va_start(arguments, format);
        vfail(&reader->error, PURI_INVALID_INPUT, format, arguments);
        va_end(arguments);
        reader_place_error(reader, where);
    }
}

/* The name of a blank that is out of place, or NULL where a quotation says it better. */
static const char *blank_name(const struct reader *reader, const char *at) {
    if (begins_with(at, reader->end, BYTE_ORDER_MARK)) {
        return N_("a byte-order mark");
    }
    switch (*at) {
    case ' ':
        return N_("a space");
    case '\t':
        return N_("a tab");
    case '\r':
        return N_("a carriage return (a Windows line end)");
    case '\n':
        return N_("the end of the line");
    default:
        return NULL;
    }
}

void reader_fail_at_letter(struct reader *reader, const char *where, const char *letter_name) {
    size_t length = utf8_decode(where, (size_t)(reader->end - where)).length;
    reader_fail(reader, where, N_("expected %s, found %s"), letter_name, quote(where, length).text);
}

struct quotation reader_found(const struct reader *reader, const char *where) {
    const char *name =
        where == reader->end ? N_("the end of the input") : blank_name(reader, where);
    if (name) {
        struct quotation found;
        snprintf(found.text, sizeof found.text, "%s", name);
        return found;
    }
    size_t length = (size_t)(reader_word_end(reader, where) - where);
    return quote(where,
                 length != 0 ? length : utf8_decode(where, (size_t)(reader->end - where)).length);
}

void reader_fail_expecting(struct reader *reader, const char *where, const char *what) {
    reader_fail(reader, where, N_("expected %s, found %s"), what, reader_found(reader, where).text);
}

struct reader reader_open(struct text text, enum reach reach, struct arena *arena) {
    const char *start = text.length != 0 ? text.bytes : "";
    const char *end = start + text.length;
    if (reach != REACH_CONTEST && begins_with(start, end, BYTE_ORDER_MARK)) {
        start += strlen(BYTE_ORDER_MARK);
    }
    struct reader reader = {.start = start,
                            .at = start,
                            .end = end,
                            .last_word = start,
                            .reach = reach,
                            .arena = arena};
    if (begins_with(start, end, "\xFF\xFE") || begins_with(start, end, "\xFE\xFF")) {
        reader_fail(&reader, start,
                    N_("expected UTF-8 text, found UTF-16; save the file as UTF-8"));
    }
    return reader;
}

static bool seek_word_strictly(struct reader *reader, const char *what) {
    if (reader->line_opening && reader->at < reader->end && *reader->at == ' ') {
        reader->at++;
    }
    if (reader->at == reader->end || blank_length(reader->at, reader->end) != 0) {
        reader_fail_expecting(reader, reader->at, what);
    }
    return reader_ok(reader);
}

static void note_overrun(struct reader *reader, const char *what) {
    if (reader->overrun_count < 2 && reader_is_at_line_end(reader) &&
        reader->overrun_count++ == 0) {
        reader->first_overrun = (struct overrun){reader->line_opening, reader->at, what};
    }
}

bool reader_seek_word(struct reader *reader, const char *what) {
    if (!reader_ok(reader) || (reader_is_strict(reader) && !seek_word_strictly(reader, what))) {
        return false;
    }
    if (reader->line_opening && reader->end - reader->at > 1 && reader->at[0] == ' ' &&
        (signed char)reader->at[1] > ' ') {
        reader->last_word = ++reader->at;
        return true;
    }
    if (reader->line_opening) {
        note_overrun(reader, what);
    }
    if (reader_is_exhausted(reader)) {
        reader_fail_expecting(reader, reader->end, what);
        return false;
    }
    reader->last_word = reader->at;
    reader->line_opening = reader->line_opening ? reader->line_opening : reader->at;
    return true;
}

struct text read_word(struct reader *reader, const char *what) {
    if (!reader_seek_word(reader, what)) {
        return (struct text){"", 0};
    }
    reader->at = reader_word_end(reader, reader->at);
    return (struct text){reader->last_word, (size_t)(reader->at - reader->last_word)};
}

char reader_letter_of(const struct reader *reader, const char *alphabet, char byte) {
    const char *found = strchr(alphabet, byte);
    if (!found && !reader_is_strict(reader) && (is_capital(byte) || is_small_letter(byte))) {
        found = strchr(alphabet, in_other_case(byte));
    }
    return *(found ? found : "");
}

static struct text respell_word(struct reader *reader, struct text word, const char *alphabet,
                                const char *letter_name) {
    for (size_t i = 0; i < word.length; i++) {
        if (reader_letter_of(reader, alphabet, word.bytes[i]) == '\0') {
            reader_fail_at_letter(reader, word.bytes + i, letter_name);
            return text_of("");
        }
    }
    char *copy = arena_take(reader->arena, word.length, 1);
    if (!copy) {
        fail_no_memory(&reader->error);
        return text_of("");
    }
    for (size_t i = 0; i < word.length; i++) {
        copy[i] = reader_letter_of(reader, alphabet, word.bytes[i]);
    }
    return (struct text){copy, word.length};
}

struct text read_spelt_word(struct reader *reader, const char *alphabet, const char *letter_name) {
    bool is_letter[UCHAR_MAX + 1] = {false};
    for (const char *letter = alphabet; *letter != '\0'; letter++) {
        is_letter[(unsigned char)*letter] = true;
    }
    struct text word = read_word(reader, letter_name);
    for (size_t i = 0; i < word.length; i++) {
        if (!is_letter[(unsigned char)word.bytes[i]]) {
            return respell_word(reader, word, alphabet, letter_name);
        }
    }
    return word;
}

size_t read_letter(struct reader *reader, const char *letters, const char *what) {
    struct text word = read_word(reader, what);
    const char *found = word.length == 1 ? strchr(letters, word.bytes[0]) : NULL;
    if (!found && word.length == 1) {
        found = strchr(letters, reader_letter_of(reader, letters, word.bytes[0]));
    }
    if (!found || *found == '\0') {
        reader_fail_expecting(reader, reader->last_word, what);
        return 0;
    }
    return (size_t)(found - letters);
}

/* A number too long for the type comes out as its extreme, which no bound admits. */
static bool parse_integer(struct text word, long long *value) {
    bool is_negative = word.bytes[0] == '-';
    size_t first_digit = is_negative || word.bytes[0] == '+';
    long long magnitude = 0;
    for (size_t i = first_digit; i < word.length; i++) {
        int digit = word.bytes[i] - '0';
        if (digit < 0 || digit > 9) {
            return false;
        }
        magnitude = magnitude < LLONG_MAX / 10 ? magnitude * 10 + digit : LLONG_MAX;
    }
    *value = is_negative ? -magnitude : magnitude;
    return word.length > first_digit;
}

static bool is_plainly_written(struct text number) {
    char first_digit = number.bytes[number.bytes[0] == '-'];
    return number.length == 1 || (first_digit != '0' && first_digit != '+');
}

static void refuse_number(struct reader *reader, const struct bound *bound, bool is_above,
                          struct text number) {
    enum { LONGEST_SHOWN = 30 };
    char found[LONGEST_SHOWN + sizeof "..."];
    bool is_long = number.length > LONGEST_SHOWN;
    snprintf(found, sizeof found, "%.*s%s", is_long ? LONGEST_SHOWN : (int)number.length,
             number.bytes, is_long ? "..." : "");
    bound_refuse(bound, reader->reach, is_above, found, &reader->error);
    reader_place_error(reader, number.bytes);
}

long long read_bounded(struct reader *reader, const struct bound *bound) {
    long long lowest = bound_lowest(bound, reader->reach);
    struct text word = read_word(reader, bound->name);
    long long value = 0;
    if (word.length == 0 || !parse_integer(word, &value)) {
        reader_fail_expecting(reader, reader->last_word, bound->name);
    } else if (reader_is_strict(reader) && !is_plainly_written(word)) {
        reader_fail_expecting(reader, word.bytes,
                              N_("a number without a plus sign or a leading zero"));
    } else if (value < lowest || value > bound_highest(bound, reader->reach)) {
        refuse_number(reader, bound, value > lowest, word);
    }
    return reader_ok(reader) ? value : lowest;
}

long long read_integer(struct reader *reader, const char *what, long long min, long long max) {
    struct bound range = {.name = what, .min = min, .max = max, .floor = min, .cap = max};
    range.drawn = max;
    return read_bounded(reader, &range);
}

void reader_check_bound(struct reader *reader, const char *where, const struct bound *bound,
                        long long value) {
    long long lowest = bound_lowest(bound, reader->reach);
    if (reader_ok(reader) && (value < lowest || value > bound_highest(bound, reader->reach))) {
        char found[24];
        snprintf(found, sizeof found, "%lld", value);
        bound_refuse(bound, reader->reach, value > lowest, found, &reader->error);
        reader_place_error(reader, where);
    }
}

void read_line_end(struct reader *reader) {
    reader->line_opening = NULL;
    if (!reader_is_strict(reader) || !reader_ok(reader)) {
        return;
    }
    if (reader->at < reader->end && *reader->at == '\n') {
        reader->at++;
        return;
    }
    /* After one space, a further word is the fault, not the space. */
    const char *at = reader->at;
    if (reader->end - at > 1 && *at == ' ' && blank_length(at + 1, reader->end) == 0) {
        at++;
    }
    reader_fail_expecting(reader, at, N_("the end of the line"));
}

void read_input_end(struct reader *reader) {
    if (reader_is_strict(reader) && begins_with(reader->at, reader->end, "\n")) {
        reader_fail(reader, reader->at, N_("expected the end of the input, found an empty line"));
    } else if (reader_is_strict(reader) ? reader->at < reader->end : !reader_is_exhausted(reader)) {
        reader_fail_expecting(reader, reader->at, N_("the end of the input"));
    }
}

void *reader_array(struct reader *reader, size_t count, size_t item_size, size_t words_each) {
    if (!reader_ok(reader)) {
        return NULL;
    }
    size_t most_words = ((size_t)(reader->end - reader->at) + 1) / 2;
    size_t room = most_words / words_each + 1;
    void *items = arena_take(reader->arena, count < room ? count : room, item_size);
    if (!items) {
        fail_no_memory(&reader->error);
    }
    return items;
}
