/* An example's input, as lines of words. */
#ifndef PURI_SAMPLE_H
#define PURI_SAMPLE_H

#include "base/arena.h"
#include "base/text.h"

/* Each kind can hold the words of those before it, but for a time, which is no number. */
enum word_kind { KIND_NUMBER, KIND_MINUTES, KIND_SECONDS, KIND_WORD, KIND_FOREIGN };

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
    size_t alike; /* lines from this one on that have as many words */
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
