#include "base/utf8.h"

#include <stdio.h>

struct character utf8_decode(const char *text, size_t length) {
    static const uint32_t LOWEST_OF_LENGTH[] = {0, 0, 0x80, 0x800, 0x10000};
    const struct character malformed = {UTF8_MALFORMED, 1};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) {
        return (struct character){bytes[0], 1};
    }
    size_t needed = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || length < needed) {
        return malformed;
    }
    uint32_t code = bytes[0] & (0x7FU >> needed);
    for (size_t i = 1; i < needed; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return malformed;
        }
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < LOWEST_OF_LENGTH[needed] || code >= UTF8_MALFORMED || is_surrogate) {
        return malformed;
    }
    return (struct character){code, needed};
}

/* C1 controls, the no-break space, zero-width marks, and what reorders or breaks a line. */
static bool is_invisible(uint32_t code) {
    return (code >= 0x80 && code <= 0xA0) || code == 0xAD || code == 0x61C ||
           (code >= 0x200B && code <= 0x200F) || (code >= 0x2028 && code <= 0x202F) ||
           (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

size_t utf8_show(const char *text, size_t length, char shown[UTF8_SHOWN_SIZE]) {
    struct character first = utf8_decode(text, length);
    if (first.code == '\n' || first.code == '\r' || first.code == '\t') {
        int letter = first.code == '\n' ? 'n' : first.code == '\r' ? 'r' : 't';
        snprintf(shown, UTF8_SHOWN_SIZE, "\\%c", letter);
    } else if (first.code < ' ' || first.code == 0x7F || first.code == UTF8_MALFORMED) {
        snprintf(shown, UTF8_SHOWN_SIZE, "\\x%02X", (unsigned)(unsigned char)text[0]);
    } else if (is_invisible(first.code)) {
        snprintf(shown, UTF8_SHOWN_SIZE, "\\u%04X", (unsigned)first.code);
    } else {
        snprintf(shown, UTF8_SHOWN_SIZE, "%.*s", (int)first.length, text);
    }
    return first.length;
}
