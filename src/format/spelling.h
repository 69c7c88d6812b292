/* How numbers and words are spelt in an input. */
#ifndef PURI_SPELLING_H
#define PURI_SPELLING_H

#include "base/writer.h"
#include "format/description.h"

struct numeral {
    char text[24];
};

/* In an expression, any other letter is a round bracket or an operator. */
static inline bool is_operand(char letter) {
    return is_digit(letter) || is_small_letter(letter) || is_capital(letter);
}

static inline bool is_blank(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* False if the word is no number of 64 bits with that many decimals. An exact spelling has them
 * all, and no plus sign, leading zero or minus zero. */
bool parse_number(struct text word, unsigned decimals, bool is_exact, long long *value);

struct numeral numeral(long long value, unsigned decimals);

/* What a word is in an expression: the integer that it spells, or else a fingerprint. */
long long word_value(struct text word);

/* These write an item with a space after it, which `end_line` takes back from the last. */
void put_number(struct writer *out, const struct part *item, long long value);
void put_word(struct writer *out, struct text word);
void end_line(struct writer *out, size_t line_start);
void put_grid(struct writer *out, const struct part *grid, const char *cells, size_t rows,
              size_t columns);

/* Comes before an item; NULL writes nothing. It leaves a mark, which `close_joints` removes
 * together with the space before it. */
void put_joint(struct writer *out, const char *joint);
void close_joints(struct writer *out, size_t line_start);

/* Sets the cells that the rules fix. */
void fix_cells(const struct grid_rules *rules, char *cells, size_t rows, size_t columns);

#endif
