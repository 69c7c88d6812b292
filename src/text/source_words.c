#include "text/source_words.h"

#include "base/annotations.h"
#include "base/sizes.h"

#include <ctype.h>

struct enclosure {
    const char *opening;
    const char *closing;
    bool is_comment;
    bool ends_with_line; /* at the latest */
};

static const struct enclosure ENCLOSURES[] = {
    {"//", "\n", true, true},  {"/*", "*/", true, false}, {"\"\"\"", "\"\"\"", false, false},
    {"\"", "\"", false, true}, {"'", "'", false, true},   {"`", "`", false, false}};

static bool stands_at(struct text text, size_t at, const char *mark) {
    return text_opens_with((struct text){text.bytes + at, text.length - at}, mark);
}

static size_t enclosed_length(struct text text, const struct enclosure *enclosure) {
    size_t at = strlen(enclosure->opening);
    while (at < text.length && !stands_at(text, at, enclosure->closing)) {
        if (enclosure->ends_with_line && (text.bytes[at] == '\n' || text.bytes[at] == '\r')) {
            return at;
        }
        at += !enclosure->is_comment && text.bytes[at] == '\\' ? 2 : 1;
    }
    return smaller(at + strlen(enclosure->closing), text.length);
}

static bool is_in_name(char letter) {
    unsigned char byte = (unsigned char)letter;
    return byte >= 0x80 || isalnum(byte) || byte == '_' || byte == '$';
}

/* The length of what opens a text that is not empty. */
static size_t piece_length(struct text text, bool *is_blank) {
    for (size_t i = 0; i < COUNT_OF(ENCLOSURES); i++) {
        if (stands_at(text, 0, ENCLOSURES[i].opening)) {
            *is_blank = ENCLOSURES[i].is_comment;
            return enclosed_length(text, &ENCLOSURES[i]);
        }
    }
    *is_blank = isspace((unsigned char)text.bytes[0]);
    size_t length = 0;
    while (length < text.length && is_in_name(text.bytes[length])) {
        length++;
    }
    return larger(length, 1);
}

struct text take_source_word(struct text *source) {
    while (source->length != 0) {
        bool is_blank = false;
        struct text piece = {source->bytes, piece_length(*source, &is_blank)};
        *source = (struct text){source->bytes + piece.length, source->length - piece.length};
        if (!is_blank) {
            return piece;
        }
    }
    return *source;
}
