/* Splits a source in one of C's descendants into words, without its comments. */
#ifndef PURI_SOURCE_WORDS_H
#define PURI_SOURCE_WORDS_H

#include "base/text.h"

#include <stdbool.h>

/* The next name, number, quotation or single mark; empty at the end. */
struct text take_source_word(struct text *source);

static inline bool is_source_word(struct text word, const char *spelling) {
    return word.length == strlen(spelling) && memcmp(word.bytes, spelling, word.length) == 0;
}

#endif
