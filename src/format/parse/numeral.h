/* Numbers and words as an input spells them, and their values in an expression. */
#ifndef PURI_NUMERAL_H
#define PURI_NUMERAL_H

#include "format/parse/description.h"

struct numeral {
    char text[24];
};

/* In an expression, any other letter is a round bracket or an operator. */
static inline bool is_operand(char letter) {
    return is_digit(letter) || is_latin(letter);
}

/* False if the word is no number of 64 bits with that many decimals. An exact spelling has them
 * all, and no plus sign, leading zero or minus zero. */
bool parse_number(struct text word, unsigned decimals, bool is_exact, long long *value);

struct numeral numeral(long long value, unsigned decimals);

/* The numeral, but for a binary tree's letters and missing children. */
struct numeral spelling_of(const struct part *item, long long value);

/* What a word is in an expression: the integer that it spells, or else its hash. */
long long word_value(struct text word);

#endif
