/* An example's input, as lines of words. */
#ifndef PURI_SAMPLE_H
#define PURI_SAMPLE_H

#include "base/arena.h"
#include "base/text.h"

/* Joined numbers have one sign between each two, as 09:30 and 2024-01-31 do. */
enum word_kind { KIND_NUMBER, KIND_JOINED, KIND_WORD, KIND_FOREIGN };
enum { MOST_PARTS = 4 };

struct sample_word {
    struct text text;
    enum word_kind kind;
    unsigned decimals;
    long long value; /* of a number, times ten to the power of its decimals */
};

struct sample_line {
    struct text text;          /* without the blanks at its end */
    struct sample_word *words; /* on an empty line, an empty one that is not counted */
    size_t count;
    size_t indent;
    const char *gap; /* "," or ", " on a list in brackets, whose items are then its words */
    size_t alike;    /* lines from this one on that have as many words */
};

/* From its first line with a word to its last. */
struct sample {
    struct text text;
    struct sample_line *lines;
    size_t count;
    size_t blanks_after;
    struct text answer; /* optional */
};

/* It has no lines if it is empty, or holds control characters. */
struct sample split_sample(struct text pasted, struct arena *arena);

struct sample_word sample_word(struct text text);

static inline bool is_whole(const struct sample_word *word) {
    return word->kind == KIND_NUMBER && word->decimals == 0;
}

#endif
