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

/* Spells the first character so that it is visible and cannot drive a terminal: as itself, or as
 * an escape such as \r, \x1B or \u202E. Returns the bytes of `text` that it stands for. */
size_t utf8_show(const char *text, size_t length, char shown[UTF8_SHOWN_SIZE]);

#endif
