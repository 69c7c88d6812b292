/* UTF-8, without the C locale, which a library may not change. */
#ifndef PURI_UTF8_H
#define PURI_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MALFORMED = 0x110000, UTF8_SHOWN_SIZE = 12 };

struct character {
    uint32_t code; /* UTF8_MALFORMED for a stray byte */
    size_t length;
};

/* The first character of a text that is not empty. */
struct character utf8_decode(const char *text, size_t length);

/* Web pages and Korean input methods bring no-break, ideographic and zero-width spaces. */
static inline bool is_odd_space(uint32_t code) {
    return code == 0xA0 || code == 0x3000 || code == 0x202F || code == 0xFEFF ||
           (code >= 0x2000 && code <= 0x200B);
}

/* Spells the first character so that it is visible and cannot drive a terminal: as itself, or as
 * an escape such as \r, \x1B or \u202E. Returns the bytes of `text` that it stands for. */
size_t utf8_show(const char *text, size_t length, char shown[UTF8_SHOWN_SIZE]);

#endif
