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

#endif
