/* Bytes that someone else owns. No NUL ends them. */
#ifndef PURI_TEXT_H
#define PURI_TEXT_H

#include <stdbool.h>
#include <string.h>

struct text {
    const char *bytes;
    size_t length;
};

static inline struct text text_of(const char *string) {
    return (struct text){string, strlen(string)};
}

static inline bool same_text(struct text one, struct text other) {
    return one.length == other.length && memcmp(one.bytes, other.bytes, one.length) == 0;
}

static inline bool text_opens_with(struct text text, const char *prefix) {
    return text.length >= strlen(prefix) && memcmp(text.bytes, prefix, strlen(prefix)) == 0;
}

static inline bool is_blank(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool is_escaped_in_json(char byte) {
    return byte == '"' || byte == '\\';
}

/* Letters of ASCII, whatever the locale of a program that calls the library. */
static inline bool is_capital(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

static inline bool is_small_letter(char byte) {
    return byte >= 'a' && byte <= 'z';
}

static inline bool is_latin(char byte) {
    return is_small_letter(byte) || is_capital(byte);
}

static inline char in_other_case(char letter) {
    return (char)(letter ^ ('a' - 'A'));
}

static inline char as_capital(char byte) {
    return (char)(is_small_letter(byte) ? in_other_case(byte) : byte);
}

#endif
