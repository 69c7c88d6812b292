/* A page's sentences as numbers, names, words and the phrases of phrases.def. */
#ifndef PURI_TOKENS_H
#define PURI_TOKENS_H

#include "base/arena.h"
#include "base/text.h"

enum tag {
    TAG_END, /* after a sentence's last token, and before its first */
    TAG_NUMBER,
    TAG_NAME,
    TAG_QUOTED, /* one character */
    TAG_MARK,
#define PHRASES(name, list) TAG_##name,
#include "statement/phrases.def"
#undef PHRASES
    TAG_LIMIT
};

struct lexeme {
    enum tag tag;
    const char *text;      /* without its ending; a number's is as a description spells it */
    const char *subscript; /* of a name, or "" */
    const char *ending;    /* Korean particles, or "" */
    long long value;       /* of a number */
    bool is_joined;        /* no space comes before it */
    bool is_topic;         /* the sentence goes on to speak of it */
    bool is_bracketed;
    bool is_in_relation;
    size_t hint; /* the number, from 1, of the hint that it is part of; 0 if there is none */
    size_t row;  /* likewise, of the sketch's row whose command or argument it explains */
};

enum section { SECTION_INPUT, SECTION_LIMITS, SECTION_STORY, SECTION_OUTPUT, SECTION_COUNT };

struct sentence {
    enum section section;
    const char *text; /* shortened, and fit to show */
    const char *whole;
    struct lexeme *tokens;
    bool has[TAG_LIMIT];
    bool is_understood; /* a rule came of it */
    bool has_guarantee; /* one that is no bound or alphabet */
    bool is_failed;     /* it has a relation of which none did */
    struct sentence *next;
};

/* Adds the sentences of a section at `*end`, and returns the list's new end. In Korean, any word
 * in Latin letters is a name. */
struct sentence **split_sentences(struct text text, enum section section, bool is_korean,
                                  struct sentence **end, struct arena *arena);

/* Of a formula as a description spells it; false if that is no whole number. */
bool evaluates_to(const char *formula, long long *value, struct arena *arena);

bool has_hangul(struct text text);

/* Whether a list that is parted by | has the word. */
bool is_listed(const char *word, const char *list);

/* Whether such a list has the last syllable of the token's ending. */
bool ends_in(const struct lexeme *token, const char *syllables);

static inline bool states_rules(const struct sentence *sentence) {
    return sentence->section <= SECTION_LIMITS;
}

#endif
