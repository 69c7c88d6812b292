/* Splits a source into tokens, by the lexical rules of its language.
 *
 * Any bytes are a source: a literal that is never closed ends with its line or with the text, and a
 * byte that begins nothing else is an operator. A string with code inside it, such as f"a{b}c",
 * comes as its pieces with that code's tokens between them. */
#ifndef PURI_LEXER_H
#define PURI_LEXER_H

#include "base/annotations.h"
#include "base/arena.h"
#include "base/text.h"

enum token_kind {
    TOKEN_END,
    TOKEN_WORD, /* a name or a keyword */
    TOKEN_NUMBER,
    TOKEN_STRING, /* also a regular expression, and the <name> of a header */
    TOKEN_CHARACTER,
    TOKEN_OPERATOR,
    TOKEN_COMMENT,
    TOKEN_DIRECTIVE,    /* the # that opens a line for the preprocessor */
    TOKEN_DIRECTIVE_END /* empty, where that line ends */
};

struct token {
    enum token_kind kind;
    struct text text;    /* a part of the source */
    struct text content; /* the same, less a comment's or a literal's marks */
    size_t offset;
    size_t line; /* where it begins, from 1 */
};

/* A comment or a literal. */
struct enclosure {
    enum token_kind kind;
    const char *opening;
    const char *closing; /* NULL if it takes the rest of its line */
    const char *prefix;  /* letters that its prefix must have, in either case; optional */
    const char *hole;    /* opens code, up to the matching }; "{" also allows {{ and {a:>3} */
    bool spans_lines;
    bool is_raw;     /* a backslash escapes nothing */
    bool doubles;    /* two closings stand for one */
    bool nests;      /* it may hold others like itself */
    bool is_pattern; /* it follows no value, does not close inside [ ], and ends with flags */
};

/* C's, which many others have taken over. */
#define LINE_COMMENT                                                                               \
    { TOKEN_COMMENT, "//", .is_raw = true }
#define BLOCK_COMMENT                                                                              \
    { TOKEN_COMMENT, "/*", "*/", .spans_lines = true, .is_raw = true }
#define NESTING_COMMENT                                                                            \
    { TOKEN_COMMENT, "/*", "*/", .spans_lines = true, .is_raw = true, .nests = true }
#define QUOTED_STRING                                                                              \
    { TOKEN_STRING, "\"", .closing = "\"" }
#define QUOTED_CHARACTER                                                                           \
    { TOKEN_CHARACTER, "'", .closing = "'" }

struct syntax {
    const struct enclosure *enclosures; /* the first that fits applies; a zero ends them */
    const char *prefix_letters;         /* those that may stand before a quote; optional */
    const char *operators;              /* besides C's, parted by spaces; optional */
    const char *before_values;          /* keywords after which a / opens a pattern; optional */
    char digit_separator;               /* besides _ */
    bool has_number_members;            /* 1.max is not the number 1. */
    bool has_directives;
    /* The length of a token that the rules above would misread, or 0. Optional. */
    size_t (*measure_special)(const char *at, enum token_kind *kind);
};

/* The last is a TOKEN_END. */
NEVER_NULL const struct token *read_tokens(const struct syntax *syntax, struct text source,
                                           struct arena *arena);

/* The same without the comments. */
NEVER_NULL const struct token *read_code(const struct syntax *syntax, struct text source,
                                         struct arena *arena);

static inline bool is_token(const struct token *token, const char *spelling) {
    return same_text(token->text, text_of(spelling));
}

/* The spellings are parted by spaces. */
bool is_token_among(const struct token *token, const char *spellings);

/* How many of the phrases the code has. They are parted by |, and their tokens by spaces. In one,
 * _ stands for any word. */
size_t count_phrases(const struct token *code, const char *phrases);

/* Puts spaces in a copy of the source, where that has a part of it. Line ends stay. */
void blank_out(char *copy, struct text source, struct text part);

#endif
