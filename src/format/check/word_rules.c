#include "format/check/word_rules.h"

#include "format/parse/numeral.h"
#include "memory/must.h"

#include <stdlib.h>

char closer_of(char letter) {
    static const char CLOSERS[LETTER_CODES] = {['('] = ')', ['['] = ']', ['{'] = '}', ['<'] = '>'};
    return CLOSERS[letter & 0x7F];
}

static size_t first_unbalanced(struct text word) {
    char *due = must_malloc(word.length);
    size_t depth = 0;
    size_t at = 0;
    for (; at < word.length; at++) {
        char letter = word.bytes[at];
        if (closer_of(letter)) {
            due[depth++] = closer_of(letter);
        } else if (strchr(")]}>", letter) && (depth == 0 || due[--depth] != letter)) {
            break;
        }
    }
    free(due);
    return at == word.length && depth == 0 ? SIZE_MAX : at;
}

static size_t first_out_of_turn(struct text word, size_t longest_operand) {
    size_t depth = 0;
    size_t run = 0;
    bool has_operand = false;
    for (size_t at = 0; at < word.length; at++) {
        const char letter = word.bytes[at];
        run = is_operand(letter) ? run + 1 : 0;
        const bool opens_operand = run == 1 || letter == '(';
        if (run > longest_operand || (run <= 1 && opens_operand == has_operand) ||
            (letter == ')' && depth-- == 0)) {
            return at;
        }
        depth += letter == '(';
        has_operand = run != 0 || letter == ')';
    }
    return has_operand && depth == 0 ? SIZE_MAX : word.length;
}

static size_t first_repeat(struct text word) {
    for (size_t at = 1; at < word.length; at++) {
        if (memchr(word.bytes, word.bytes[at], at)) {
            return at;
        }
    }
    return SIZE_MAX;
}

static size_t first_spare_space(struct text word) {
    for (size_t at = 1; at < word.length; at++) {
        if (word.bytes[at] == ' ' && word.bytes[at - 1] == ' ') {
            return at;
        }
    }
    return SIZE_MAX;
}

size_t first_violation(const struct part *item, struct text word) {
    switch (item->rule) {
    case WORD_BALANCED:
        return first_unbalanced(word);
    case WORD_INFIX:
        return first_out_of_turn(word, item->longest_operand);
    case WORD_UNIQUE:
        return first_repeat(word);
    case WORD_SINGLE:
        return first_spare_space(word);
    default:
        return SIZE_MAX;
    }
}
