#include "format/draft/sample.h"

#include "format/check/pasted_input.h"
#include "format/parse/numeral.h"
#include "language/pattern.h"
#include "memory/must.h"
#include "text/text_lines.h"

enum { MOST_DECIMALS = 9 };

/* Two with a point between them are one real number. */
static bool are_joined_numbers(struct text word) {
    enum { MOST_DIGITS = 12 };
    size_t parts = 1;
    size_t digits = 0;
    for (size_t i = 0; i < word.length && digits <= MOST_DIGITS; i++) {
        if (!is_digit(word.bytes[i]) && (digits == 0 || !strchr(":-/.,~", word.bytes[i]))) {
            return false;
        }
        digits = is_digit(word.bytes[i]) ? digits + 1 : 0;
        parts += digits == 0;
    }
    return digits != 0 && digits <= MOST_DIGITS &&
           parts > 1 + (memchr(word.bytes, '.', word.length) != NULL) && parts <= MOST_PARTS;
}

struct sample_word sample_word(struct text text) {
    struct sample_word word = {text, .kind = KIND_NUMBER};
    for (; word.decimals <= MOST_DECIMALS && text.length <= 19; word.decimals++) {
        if (parse_number(text, word.decimals, true, &word.value)) {
            return word;
        }
    }
    word = (struct sample_word){text, .kind = are_joined_numbers(text) ? KIND_JOINED : KIND_WORD};
    for (size_t i = 0; i < text.length; i++) {
        word.kind = text.bytes[i] < ' ' || text.bytes[i] > '~' ? KIND_FOREIGN : word.kind;
    }
    return word;
}

static struct sample_line split_line(struct text text, struct arena *arena) {
    struct sample_line line = {.words = must_take(arena, text.length / 2 + 1, sizeof *line.words)};
    line.text = (struct text){text.bytes, 0};
    line.words[0] = sample_word(line.text);
    for (size_t at = 0, start = 0; at <= text.length; at++) {
        if (at == text.length || is_blank(text.bytes[at])) {
            if (at != start) {
                line.words[line.count++] =
                    sample_word((struct text){text.bytes + start, at - start});
                line.text.length = at;
            }
            start = at + 1;
        }
    }
    while (line.count != 0 && text.bytes[line.indent] == ' ') {
        line.indent++;
    }
    return line;
}

static size_t count_plain_words(const struct sample_line *line) {
    size_t count = 0;
    for (size_t i = 0; i < line->count; i++) {
        count += line->words[i].kind == KIND_WORD;
    }
    return count;
}

/* An indented line with no number is a sentence or a picture, unless numbers are indented too. */
static bool is_prose(const struct sample *sample) {
    bool has_indented_text = false;
    for (const struct sample_line *line = sample->lines; line != sample->lines + sample->count;
         line++) {
        if (line->indent != 0 && count_plain_words(line) == 0) {
            return false;
        }
        has_indented_text |= line->indent != 0 && count_plain_words(line) == line->count;
    }
    return has_indented_text;
}

/* Where spaces are data, each line of text is one word, with all that it has. */
static void join_words(struct sample *sample) {
    struct text rest = sample->text;
    for (struct sample_line *line = sample->lines; line != sample->lines + sample->count; line++) {
        struct text whole = take_line(&rest);
        whole.length -= whole.length != 0 && whole.bytes[whole.length - 1] == '\r';
        if (count_plain_words(line) != 0 && sample_word(whole).kind == KIND_WORD) {
            line->words[0] = sample_word(whole);
            *line = (struct sample_line){whole, line->words, .count = 1};
        }
    }
}

static void split_list(struct sample_line *line, struct arena *arena) {
    char *text = must_string(arena, line->text);
    if (has_match("^\\[(-?[0-9]+(, ?-?[0-9]+)*)?]$", text)) {
        const char *gap = strchr(text, ' ') ? ", " : ",";
        const struct text whole = line->text;
        text[whole.length - 1] = '\0';
        *line = split_line(must_replace(arena, text_of(text + 1), ",", " "), arena);
        line->text = whole;
        line->gap = gap;
    }
}

static bool is_text(struct text text) {
    for (size_t i = 0; i < text.length; i++) {
        if ((unsigned char)text.bytes[i] < ' ' && !is_blank(text.bytes[i])) {
            return false;
        }
    }
    return true;
}

struct sample split_sample(struct text pasted, struct arena *arena) {
    struct text rest = as_if_typed(pasted, arena);
    struct sample sample = {rest,
                            .lines = must_take(arena, count_lines(rest) + 1, sizeof *sample.lines)};
    for (const bool is_read = is_text(rest); is_read && rest.length != 0;) {
        const struct sample_line line = split_line(take_line(&rest), arena);
        sample.lines[sample.count + sample.blanks_after] = line;
        if (line.count != 0) {
            sample.count += sample.blanks_after + 1;
            sample.blanks_after = 0;
        } else if (sample.count != 0) {
            sample.blanks_after++;
        } else {
            /* Empty lines before the first come of pasting. */
            sample.text = rest;
        }
    }
    if (is_prose(&sample)) {
        join_words(&sample);
    }
    /* Without any number, [] is more likely a word of brackets. */
    const bool has_lists = has_match("^\\[-?[0-9]", string_of(sample.text, arena));
    for (size_t i = sample.count; i-- != 0;) {
        struct sample_line *line = &sample.lines[i];
        if (has_lists && text_opens_with(line->text, "[")) {
            split_list(line, arena);
        }
        line->alike = i + 1 < sample.count && line[1].count == line->count ? line[1].alike + 1 : 1;
    }
    return sample;
}
