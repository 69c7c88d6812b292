#include "problems/forklift/forklift_json.h"

#include "base/utf8.h"
#include "problems/forklift/forklift_rules.h"

#include <errno.h>

enum { LONGEST_CHARACTER = 4 };

/* How one of Jansson's complaints opens, and what would have been right. */
struct complaint {
    const char *opening;
    const char *expected;
    bool blames_token; /* the token that Jansson read last is at fault, not the character after */
};

static const struct complaint COMPLAINTS[] = {
    {"'[' or '{' expected", N_("an opening brace"), true},
    {"string or '}' expected", N_("a key in double quotes"), true},
    {"':' expected", N_("a colon"), true},
    {"'}' expected", N_("a comma or }"), true},
    {"']' expected", N_("a comma or ]"), true},
    {"invalid token", N_("a value, such as a string in double quotes"), true},
    {"unexpected token", N_("a value, such as a string in double quotes"), true},
    {"duplicate object key", N_("a key that has not come before"), true},
    {"unexpected newline", N_("a closing double quote"), false},
    {"control character", N_("a closing double quote"), false},
    {"premature end of input", N_("a closing double quote"), false},
    {"unable to decode", N_("UTF-8 text"), false},
    {"maximum parsing depth", N_("less deeply nested JSON"), true},
    {"", N_("valid JSON"), true},
};

struct feed {
    const struct reader *reader;
    const char *at;
};

static bool is_blank_character(struct text character) {
    struct reader alone = reader_open(character, REACH_SOLVING, NULL);
    return reader_is_exhausted(&alone);
}

static bool is_past_cap(const struct feed *feed) {
    return feed->at - feed->reader->at > FORKLIFT_JSON_BYTES.cap;
}

/* Python's quote, and the curly ones of a blog, as a double quote of the same length; or NULL. */
static const char *straight_quote(struct text character) {
    switch (utf8_decode(character.bytes, character.length).code) {
    case '\'':
        return "\"";
    case 0x2018:
    case 0x201C:
        return "  \"";
    case 0x2019:
    case 0x201D:
        return "\"  ";
    default:
        return NULL;
    }
}

/* Hands Jansson the next part of the text. The odd blanks of pasted text become as many spaces as
 * they have bytes, so that its positions stay true. */
static size_t feed_jansson(void *buffer, size_t room, void *context) {
    struct feed *feed = context;
    const char *end = feed->reader->end;
    char *part = buffer;
    size_t length = 0;
    while (feed->at < end && length + LONGEST_CHARACTER <= room && !is_past_cap(feed)) {
        struct text next = {feed->at, utf8_decode(feed->at, (size_t)(end - feed->at)).length};
        const bool is_odd =
            (next.length > 1 || *next.bytes == '\'') && !reader_is_strict(feed->reader);
        const char *straight = is_odd ? straight_quote(next) : NULL;
        if (straight) {
            memcpy(part + length, straight, next.length);
        } else if (is_odd && is_blank_character(next)) {
            memset(part + length, ' ', next.length);
        } else {
            memcpy(part + length, next.bytes, next.length);
        }
        length += next.length;
        feed->at += next.length;
    }
    return length;
}

static bool is_in_bare_word(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9');
}

/* Jansson says where it stopped; people want to know where the token before that begins. */
static const char *token_before(const char *start, const char *stop) {
    const char *token = start;
    for (const char *at = start; at < stop;) {
        token = at;
        at += utf8_decode(at, (size_t)(stop - at)).length;
        if (*token == '"') {
            while (at < stop && *at != '"') {
                at += *at == '\\' && at + 1 < stop ? 2 : 1;
            }
            at += at < stop;
        }
        while (is_in_bare_word(*token) && at < stop && is_in_bare_word(*at)) {
            at++;
        }
    }
    return token;
}

static void refuse_syntax(struct reader *reader, const json_error_t *error) {
    const struct complaint *complaint = COMPLAINTS;
    while (strncmp(error->text, complaint->opening, strlen(complaint->opening)) != 0) {
        complaint++;
    }
    const char *stop = reader->at + error->position;
    const char *token = token_before(reader->at, stop);
    struct text found = {token, (size_t)(stop - token)};
    if (json_error_code(error) == json_error_premature_end_of_input && stop == reader->end) {
        reader_fail_expecting(reader, stop, N_("the rest of the JSON"));
    } else if (!complaint->blames_token || is_blank_character(found)) {
        reader_fail_expecting(reader, complaint->blames_token ? token : stop, complaint->expected);
    } else {
        if (found.length > 2 && *token == '"' && stop[-1] == '"') {
            found = (struct text){token + 1, found.length - 2};
        }
        reader_fail(reader, token, N_("expected %s, found %s"), complaint->expected,
                    quote(found.bytes, found.length).text);
    }
}

json_t *forklift_read_json(struct reader *reader) {
    const size_t flags = JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL;
    struct feed feed = {reader, reader->at};
    json_error_t error;
    /* Short of memory, Jansson may blame the syntax or drop part of a string: only errno tells. */
    errno = 0;
    json_t *json = json_load_callback(feed_jansson, &feed, flags, &error);
    if (errno == ENOMEM) {
        fail_no_memory(&reader->error);
    } else if (error.position > FORKLIFT_JSON_BYTES.cap) {
        fail(&reader->error, reader_is_strict(reader) ? PURI_INVALID_INPUT : PURI_TOO_LARGE,
             N_("expected %s to be at most %lld (puri's cap), found %s"), FORKLIFT_JSON_BYTES.name,
             FORKLIFT_JSON_BYTES.cap, N_("a longer text"));
        reader_place_error(reader, reader->at);
    } else if (!json) {
        refuse_syntax(reader, &error);
    }
    if (!reader_ok(reader)) {
        json_decref(json);
        return NULL;
    }
    reader->at += error.position;
    return json;
}
