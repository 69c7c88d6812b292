#include "base/titles.h"

#include "base/utf8.h"

/* What a title's words say, as bits. */
enum { SAYS_EXAMPLE = 1, SAYS_INPUT = 2, SAYS_OUTPUT = 4, SAYS_NOTHING = 0 };

/* In capitals. Of two words that open alike, the longer comes first. */
static const struct title_word {
    const char *text;
    unsigned says;
} TITLE_WORDS[] = {{"입력값", SAYS_INPUT},    {"입력", SAYS_INPUT},     {"INPUT", SAYS_INPUT},
                   {"출력", SAYS_OUTPUT},     {"정답", SAYS_OUTPUT},    {"OUTPUT", SAYS_OUTPUT},
                   {"EXPECTED", SAYS_OUTPUT}, {"입출력", SAYS_EXAMPLE}, {"예제", SAYS_EXAMPLE},
                   {"예시", SAYS_EXAMPLE},    {"예", SAYS_EXAMPLE},     {"테스트", SAYS_EXAMPLE},
                   {"반례", SAYS_EXAMPLE},    {"SAMPLE", SAYS_EXAMPLE}, {"EXAMPLE", SAYS_EXAMPLE},
                   {"TEST", SAYS_EXAMPLE},    {"복사", SAYS_EXAMPLE},   {"COPY", SAYS_EXAMPLE},
                   {"케이스", SAYS_NOTHING},  {"CASE", SAYS_NOTHING},   {"번", SAYS_NOTHING}};

struct title {
    unsigned says;   /* nothing if the text opens with no title */
    const char *end; /* where its words stop */
    bool has_colon;
    bool has_number;
    bool ends_line;
};

/* Programmers writes an angle bracket. */
static bool is_colon(uint32_t code) {
    return code == ':' || code == 0xFF1A || code == 0x3009 || code == 0x232A;
}

static const struct title_word *title_word_at(const struct reader *reader) {
    for (size_t i = 0; i < COUNT_OF(TITLE_WORDS); i++) {
        const char *letter = TITLE_WORDS[i].text;
        for (const char *at = reader->at; at < reader->end && as_capital(*at) == *letter; at++) {
            if (*++letter == '\0') {
                return &TITLE_WORDS[i];
            }
        }
    }
    return NULL;
}

/* Takes one word, number or mark of a title; false if something else comes next. */
static bool take_part(struct reader *reader, struct title *title) {
    if (is_digit(*reader->at)) {
        if (title->says == SAYS_NOTHING || title->has_number) {
            return false;
        }
        while (reader->at < reader->end && is_digit(*reader->at)) {
            reader->at++;
        }
        title->has_number = true;
        return true;
    }
    const struct title_word *word = title_word_at(reader);
    if (word) {
        title->says |= word->says;
        reader->at += strlen(word->text);
        return true;
    }
    const struct character mark = utf8_decode(reader->at, (size_t)(reader->end - reader->at));
    title->has_colon = is_colon(mark.code);
    const bool is_mark =
        title->has_colon || (*reader->at != '\0' && strchr("#*=-.()[]<>", *reader->at));
    reader->at += is_mark ? mark.length : 0;
    return is_mark;
}

static struct title next_title(struct reader reader) {
    struct title title = {.end = reader.at};
    while (!title.has_colon && !title.ends_line && !reader_is_exhausted(&reader) &&
           take_part(&reader, &title)) {
        title.end = reader.at;
        title.ends_line = reader_is_at_line_end(&reader);
    }
    return title;
}

static void refuse_title(struct reader *reader, const struct title *title, const char *what) {
    reader_is_exhausted(reader);
    reader_fail(reader, reader->at, N_("expected %s, found the title %s"), what,
                quote(reader->at, (size_t)(title->end - reader->at)).text);
}

struct reader reader_open_input(struct text text, enum reach reach, struct arena *arena) {
    struct reader reader = reader_open(text, reach, arena);
    while (!reader_is_strict(&reader) && reader_ok(&reader)) {
        const struct title title = next_title(reader);
        struct reader below = reader;
        below.at = title.end;
        if (title.says == SAYS_NOTHING) {
            break;
        }
        if ((title.says & (SAYS_INPUT | SAYS_OUTPUT)) == SAYS_OUTPUT) {
            refuse_title(&reader, &title, N_("an input, not an output"));
        } else if ((!title.ends_line && !title.has_colon) || reader_is_exhausted(&below)) {
            /* A number beside a title may be the example's or the input's. */
            refuse_title(&reader, &title, N_("the input to begin on a line below its title"));
        } else {
            reader.at = reader.last_word = below.at;
        }
    }
    return reader;
}

size_t example_title_length(struct text text) {
    struct reader reader = reader_open(text, REACH_SOLVING, NULL);
    unsigned says = SAYS_NOTHING;
    while (!(says & SAYS_EXAMPLE) || says == SAYS_EXAMPLE) {
        const struct title title = next_title(reader);
        if (!title.ends_line || title.says == SAYS_NOTHING) {
            return 0;
        }
        says |= title.says;
        reader.at = title.end;
    }
    return (size_t)(reader.at - text.bytes);
}

size_t output_title_length(struct text text) {
    struct reader reader = reader_open(text, REACH_SOLVING, NULL);
    size_t length = 0;
    for (struct title title = next_title(reader);; title = next_title(reader)) {
        const bool is_in_place = (title.says & SAYS_OUTPUT) || (length != 0 && title.says != 0);
        if (!title.ends_line || !is_in_place || (title.says & SAYS_INPUT)) {
            return length;
        }
        reader.at = title.end;
        length = (size_t)(title.end - text.bytes);
    }
}
