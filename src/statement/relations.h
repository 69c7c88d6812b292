/* What sentences say of sizes, as in 1 ≤ N ≤ 100 and "each cost is at most 1,000". */
#ifndef PURI_RELATIONS_H
#define PURI_RELATIONS_H

#include "statement/tokens.h"

/* A formula, or words that speak of an item. With no tokens it is whatever was just given. */
struct term {
    const struct lexeme *first;
    const struct lexeme *end;
    enum tag aspect; /* from TAG_LENGTH to TAG_ANSWER; TAG_UNIT for so many of them; or 0 */
    bool is_words;
    unsigned depth; /* 1 in "the length of each element" */
};

struct relation {
    struct term left;
    enum tag sign; /* of ≤, <, ≠ or =; or a phrase such as TAG_EVEN, which the left side is */
    struct term right;
    struct sentence *sentence;
    const struct lexeme *place;
    bool is_used;
    struct relation *next;
};

struct relation *find_relations(struct sentence *sentences, struct arena *arena);

/* The token after the formula that starts here, or NULL. */
const struct lexeme *formula_end(const struct lexeme *first);

static inline bool is_bare_name(struct term term) {
    return !term.is_words && term.first && term.end == term.first + 1 &&
           term.first->tag == TAG_NAME;
}

#endif
