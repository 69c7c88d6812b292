#include "language/lexer.h"

#include "base/sizes.h"
#include "base/utf8.h"
#include "language/pattern.h"
#include "memory/must.h"
#include "text/text_lines.h"

#include <ctype.h>
#include <stdlib.h>

enum { LONGEST_CHARACTER = 4, LONGEST_PREFIX = 3, DEEPEST_HOLE = 32 };

static const char OPERATORS[] = "++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^= <<= >>=";

/* Code inside a string. */
struct hole {
    const struct enclosure *string;
    size_t brackets; /* that are open in it */
};

struct lexer {
    const struct syntax *syntax;
    struct text source;
    const char *start; /* of a copy that a NUL ends */
    const char *at;
    size_t line;
    struct token previous; /* comments apart */
    bool is_line_begun;
    bool is_in_directive;
    struct hole holes[DEEPEST_HOLE];
    size_t depth;
};

static bool stands_at(const char *at, const char *mark) {
    return mark && strncmp(at, mark, strlen(mark)) == 0;
}

static size_t line_end_length(const char *at) {
    return stands_at(at, "\r\n") ? 2 : *at == '\n' || *at == '\r';
}

static size_t space_length(const char *at) {
    if (*at == '\\' && line_end_length(at + 1) != 0) {
        return 1 + line_end_length(at + 1);
    }
    const struct character next = utf8_decode(at, strnlen(at, LONGEST_CHARACTER));
    return isspace((unsigned char)*at) || is_odd_space(next.code) ? next.length : 0;
}

static bool is_in_word(const char *at) {
    const unsigned char byte = (unsigned char)*at;
    return byte < 0x80 ? isalnum(byte) || byte == '_' || byte == '$' : space_length(at) == 0;
}

static const char *end_of_word(const char *at) {
    while (is_in_word(at)) {
        at++;
    }
    return at;
}

/* Of the spellings that open the text. */
static size_t longest_among(struct text text, const char *spellings) {
    size_t longest = 0;
    for (const char *at = spellings; at && *at != '\0'; at += strspn(at, " ")) {
        const size_t length = strcspn(at, " ");
        const bool fits = length <= text.length && memcmp(text.bytes, at, length) == 0;
        longest = fits ? larger(longest, length) : longest;
        at += length;
    }
    return longest;
}

bool is_token_among(const struct token *token, const char *spellings) {
    return token->text.length != 0 && longest_among(token->text, spellings) == token->text.length;
}

static bool opens_phrase(const struct token *at, const char *phrase) {
    for (; *phrase != '|' && *phrase != '\0'; phrase += strspn(phrase, " "), at++) {
        const struct text word = {phrase, strcspn(phrase, " |")};
        if (same_text(word, text_of("_")) ? at->kind != TOKEN_WORD : !same_text(word, at->text)) {
            return false;
        }
        phrase += word.length;
    }
    return true;
}

size_t count_phrases(const struct token *code, const char *phrases) {
    size_t count = 0;
    for (; phrases; phrases = text_after(text_of(phrases), "|").bytes) {
        const struct token *at = code;
        while (at->kind != TOKEN_END && !opens_phrase(at, phrases)) {
            at++;
        }
        count += at->kind != TOKEN_END;
    }
    return count;
}

static const char *end_of_number(const struct syntax *syntax, const char *at) {
    const char *exponents = at[0] == '0' && as_capital(at[1]) == 'X' ? "pP" : "eE";
    for (bool has_point = false;; at++) {
        at = end_of_word(at);
        const bool is_member =
            *at == '.' && syntax->has_number_members && is_in_word(at + 1) && !is_digit(at[1]);
        const bool is_point = *at == '.' && !has_point && at[1] != '.' && !is_member;
        const bool is_sign = (*at == '+' || *at == '-') && strchr(exponents, at[-1]);
        const bool is_separator = *at != '\0' && *at == syntax->digit_separator;
        if (!is_point && !((is_sign || is_separator) && isxdigit((unsigned char)at[1]))) {
            return at;
        }
        has_point |= is_point;
    }
}

static struct text between(const struct lexer *lexer, const char *from, const char *to) {
    return (struct text){lexer->source.bytes + (from - lexer->start), (size_t)(to - from)};
}

static void move_to(struct lexer *lexer, const char *end) {
    for (; lexer->at < end; lexer->at++) {
        lexer->line += line_end_length(lexer->at) == 1;
    }
}

static struct token take(struct lexer *lexer, enum token_kind kind, const char *end) {
    const struct text text = between(lexer, lexer->at, end);
    const struct token token = {kind, text, text, (size_t)(lexer->at - lexer->start), lexer->line};
    move_to(lexer, end);
    return token;
}

/* A backslash does not keep a brace from opening a hole. */
static size_t escape_length(const struct enclosure *form, const char *at) {
    const bool escapes = *at == '\\' && !form->is_raw && at[1] != '\0' && at[1] != '{';
    return escapes ? 1 + larger(line_end_length(at + 1), 1) : 0;
}

/* Up to the closing, or to the next hole. */
static struct token take_enclosed(struct lexer *lexer, const struct enclosure *form,
                                  const char *content) {
    const char *at = content;
    const char *mark = "";
    bool is_in_class = false;
    for (size_t inner = 0; *at != '\0' && (form->spans_lines || line_end_length(at) == 0);) {
        const bool closes = !is_in_class && stands_at(at, form->closing);
        const bool opens_hole = stands_at(at, form->hole) && lexer->depth < DEEPEST_HOLE;
        const bool may_be_doubled = closes ? form->doubles : opens_hole && *at == '{';
        if (may_be_doubled && at[1] == at[0]) {
            at += 2;
        } else if (opens_hole) {
            lexer->holes[lexer->depth++] = (struct hole){form, 0};
            mark = form->hole;
            break;
        } else if (closes && inner == 0) {
            mark = form->closing;
            break;
        } else if (form->nests && (closes || stands_at(at, form->opening))) {
            inner = inner + !closes - closes;
            at += strlen(form->opening);
        } else {
            is_in_class = form->is_pattern && (*at == '[' || (is_in_class && *at != ']'));
            at += larger(escape_length(form, at), 1);
        }
    }
    const char *end = at + strlen(mark);
    const bool has_flags = form->is_pattern && mark == form->closing;
    struct token token = take(lexer, form->kind, has_flags ? end_of_word(end) : end);
    token.content = between(lexer, content, at);
    return token;
}

static bool follows_value(const struct lexer *lexer) {
    const struct token *previous = &lexer->previous;
    if (previous->kind == TOKEN_OPERATOR) {
        return is_token_among(previous, ") ] ++ --");
    }
    return previous->kind != TOKEN_END && !is_token_among(previous, lexer->syntax->before_values);
}

/* Where the content begins, if such an enclosure opens here. */
static const char *content_of(const struct lexer *lexer, const struct enclosure *form) {
    const char *at = lexer->at;
    const char *letters = lexer->syntax->prefix_letters;
    size_t length = 0;
    while (letters && strchr("\"'", form->opening[0]) && length < LONGEST_PREFIX &&
           at[length] != '\0' && strchr(letters, at[length])) {
        length++;
    }
    bool fits = stands_at(at + length, form->opening);
    for (const char *letter = form->prefix; fits && letter && *letter != '\0'; letter++) {
        fits = memchr(at, *letter, length) || memchr(at, as_capital(*letter), length);
    }
    return fits && !(form->is_pattern && follows_value(lexer)) ? at + length + strlen(form->opening)
                                                               : NULL;
}

static struct token take_operator(struct lexer *lexer) {
    const char *at = lexer->at;
    struct hole *hole = lexer->depth != 0 ? &lexer->holes[lexer->depth - 1] : NULL;
    if (hole && hole->brackets == 0 && (*at == '}' || (*at == ':' && *hole->string->hole == '{'))) {
        lexer->depth--;
        return take_enclosed(lexer, hole->string, at + 1);
    }
    if (hole) {
        hole->brackets += strchr("([{", *at) != NULL;
        hole->brackets -= strchr(")]}", *at) && hole->brackets != 0;
    }
    const struct text rest = between(lexer, at, lexer->start + lexer->source.length);
    const size_t length =
        larger(longest_among(rest, OPERATORS), longest_among(rest, lexer->syntax->operators));
    return take(lexer, TOKEN_OPERATOR, at + larger(length, 1));
}

static struct token take_next(struct lexer *lexer) {
    static const struct enclosure HEADER = {TOKEN_STRING, "<", ">", .is_raw = true};
    const struct syntax *syntax = lexer->syntax;
    while (*lexer->at != '\0' && space_length(lexer->at) != 0 &&
           !(lexer->is_in_directive && line_end_length(lexer->at) != 0)) {
        lexer->is_line_begun &= line_end_length(lexer->at) == 0;
        move_to(lexer, lexer->at + space_length(lexer->at));
    }
    const char *at = lexer->at;
    if (*at == '\0' || line_end_length(at) != 0) {
        const bool was_in_directive = lexer->is_in_directive;
        lexer->is_in_directive = false;
        return take(lexer, was_in_directive ? TOKEN_DIRECTIVE_END : TOKEN_END, at);
    }
    if (*at == '#' && syntax->has_directives && !lexer->is_line_begun) {
        lexer->is_in_directive = true;
        return take(lexer, TOKEN_DIRECTIVE, at + 1);
    }
    if (*at == '<' && lexer->is_in_directive && is_token(&lexer->previous, "include")) {
        return take_enclosed(lexer, &HEADER, at + 1);
    }
    enum token_kind kind = TOKEN_END;
    const size_t special = syntax->measure_special ? syntax->measure_special(at, &kind) : 0;
    if (special != 0) {
        return take(lexer, kind, at + special);
    }
    for (const struct enclosure *form = syntax->enclosures; form->opening; form++) {
        const char *content = content_of(lexer, form);
        if (content) {
            return take_enclosed(lexer, form, content);
        }
    }
    if (is_digit(at[*at == '.'])) {
        return take(lexer, TOKEN_NUMBER, end_of_number(syntax, at));
    }
    return is_in_word(at) ? take(lexer, TOKEN_WORD, end_of_word(at)) : take_operator(lexer);
}

static const struct token *read_all(const struct syntax *syntax, struct text source,
                                    bool keeps_comments, struct arena *arena) {
    source = source.bytes ? source : text_of("");
    const char *copy = string_of(source, arena);
    struct lexer lexer = {syntax, source, copy, copy, .line = 1};
    struct token *tokens = NULL;
    size_t count = 0;
    for (struct token token = {.kind = TOKEN_WORD}; token.kind != TOKEN_END;) {
        token = take_next(&lexer);
        if (token.kind != TOKEN_COMMENT) {
            lexer.previous = token;
            lexer.is_line_begun = true;
        }
        if (token.kind != TOKEN_COMMENT || keeps_comments) {
            tokens = must_grow(tokens, count, sizeof *tokens);
            tokens[count++] = token;
        }
    }
    const struct token *kept = must_copy(arena, tokens, count, sizeof *tokens);
    free(tokens);
    return kept;
}

const struct token *read_tokens(const struct syntax *syntax, struct text source,
                                struct arena *arena) {
    return read_all(syntax, source, true, arena);
}

const struct token *read_code(const struct syntax *syntax, struct text source,
                              struct arena *arena) {
    return read_all(syntax, source, false, arena);
}

void blank_out(char *copy, struct text source, struct text part) {
    char *at = copy + (part.bytes - source.bytes);
    for (size_t i = 0; i < part.length; i++) {
        at[i] = (char)(at[i] == '\n' || at[i] == '\r' ? at[i] : ' ');
    }
}
