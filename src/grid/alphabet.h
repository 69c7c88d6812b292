/* Checks that text is spelt from a set of ASCII letters. Every byte of a grid passes through here.
 */
#ifndef PURI_ALPHABET_H
#define PURI_ALPHABET_H

#include <stddef.h>
#include <stdint.h>

/* Bit h of high_nibbles[l] is set when the byte 16 * h + l is a letter: a table small enough for
 * one vector shuffle to look up 32 bytes at once. */
struct alphabet {
    uint8_t high_nibbles[16];
};

struct alphabet alphabet_of(const char *letters);

/* How many of the first `length` bytes are letters, before one that is not. */
size_t alphabet_span(const struct alphabet *alphabet, const char *text, size_t length);

#endif
