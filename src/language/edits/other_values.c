/* Edits that put another value in the place of a variable, a number or a string. */
#include "base/sizes.h"
#include "language/edits/proposals.h"
#include "text/text_lines.h"

#include <stdlib.h>

enum { MOST_NEIGHBOURS = 9, LONGEST_NUMBER = 17, LONGEST_STRING = 80, MOST_OCCURRENCES = 4 };
enum { FROM_THE_ANSWER = 8 };

size_t list_neighbours(const struct outline *outline, size_t at, fitting *fits, struct text *found,
                       size_t most) {
    size_t count = 0;
    for (size_t turn = 1; turn < 2 * outline->count && count < most; turn++) {
        const size_t other = turn % 2 == 0 ? at - turn / 2 : at + turn / 2;
        bool is_new = other < outline->count;
        for (size_t i = 0; i < count && is_new; i++) {
            is_new = !same_text(found[i], outline->tokens[other].text);
        }
        if (is_new && fits(outline, at, other)) {
            found[count++] = outline->tokens[other].text;
        }
    }
    return count;
}

static void propose_neighbours(struct edits *edits, int cost, size_t at, fitting *fits,
                               size_t most) {
    struct text found[MOST_NEIGHBOURS];
    const size_t count = list_neighbours(&edits->outline, at, fits, found, most);
    for (size_t i = 0; i < count; i++) {
        propose(edits, cost + 2 * (int)i, at, at + 1, "%s", must_string(&edits->arena, found[i]));
    }
}

static bool is_of_kind(const struct outline *outline, size_t at, size_t other, long long kind) {
    const struct variable *named = variable_at(outline, other)
                                       ? variable_named(outline, outline->tokens[other].text, at)
                                       : NULL;
    return named && !named->is_function && !is_at(outline, other, "argc") && named->kind == kind &&
           !(named->is_unset && outline->dialect == DIALECT_JAVA) &&
           !(named->is_constant && is_written(outline, at)) &&
           (outline->dialect & UNTYPED || next_among(outline, named->name, ", ;") < at);
}

bool is_number_variable(const struct outline *outline, size_t at, size_t other) {
    return is_of_kind(outline, at, other, 0);
}

static bool is_like_variable(const struct outline *outline, size_t at, size_t other) {
    return is_of_kind(outline, at, other, variable_at(outline, at)->kind);
}

static bool is_like_literal(const struct outline *outline, size_t at, size_t other) {
    const struct token *own = &outline->tokens[at];
    const struct token *token = &outline->tokens[other];
    return token->kind == own->kind && !outline->is_fixed[other] &&
           (own->kind == TOKEN_NUMBER
                ? strspn(token->text.bytes, "0123456789") == token->text.length
                : token->text.length == token->content.length + 2);
}

void propose_variables(struct edits *edits, size_t at) {
    const struct outline *outline = &edits->outline;
    const struct variable *variable = variable_at(outline, at);
    if (!variable || variable->is_function || outline->is_fixed[at]) {
        return;
    }
    const bool is_target = is_written(outline, at);
    propose_neighbours(edits, is_target ? 32 : 26, at, is_like_variable, MOST_NEIGHBOURS);
    if (!is_target && may_be_number(outline, at)) {
        const int cost = operand_end(outline, at) == at + 1 ? 44 : 48;
        propose(edits, cost, at, operand_end(outline, at), "0");
        propose(edits, cost, at, operand_end(outline, at), "1");
    }
}

bool is_integer(struct text word) {
    size_t at = word.length > 1 && *word.bytes == '-';
    while (at < word.length && is_digit(word.bytes[at])) {
        at++;
    }
    return at == word.length && at != 0 && at <= LONGEST_NUMBER;
}

static void propose_number(struct edits *edits, int cost, size_t first, size_t end, long long value,
                           const char *suffix) {
    const struct outline *outline = &edits->outline;
    const bool is_long = outline->dialect == DIALECT_JAVA && value > INT32_MAX && !*suffix;
    const bool follows_sign = is_token_among(outline->tokens + first - 1, "+ - * / // % **");
    if (!is_long && (value >= 0 || !follows_sign)) {
        propose(edits, cost, first, end, "%lld%s", value, suffix);
    }
}

/* A number that is printed as it stands may be the wrong answer, or too small an infinity. */
static bool is_printed(const struct edits *edits, size_t first, size_t at) {
    return same_text(edits->clues.found, text_between(&edits->outline, first, at + 1));
}

static void propose_infinities(struct edits *edits, size_t first, size_t at, long long value,
                               const char *suffix) {
    const struct outline *outline = &edits->outline;
    const bool is_long = *suffix != '\0' || (value >= 999999999 && outline->dialect & NATIVE &&
                                             has_among(outline, 0, at, "long"));
    const char *huge = outline->dialect == DIALECT_PYTHON ? "10**18"
                       : is_long                          ? "1000000000000000000"
                       : value < 999999999                ? "1000000000"
                                                          : "2147483647";
    const int cost = value < 100                                             ? 40
                     : is_printed(edits, first, at) && outline->is_fixed[at] ? 20 - FOR_A_BUILD
                                                                             : 29;
    propose(edits, cost, first, at + 1, "%s%s", huge, suffix);
    propose(edits, value <= 0 ? 29 : 44, first, at + 1, "-%s%s", huge, suffix);
}

static void propose_from_clues(struct edits *edits, size_t first, size_t at, long long value,
                               const char *suffix) {
    const struct clues *clues = &edits->clues;
    if (is_integer(clues->expected) && is_integer(clues->found)) {
        const long long lack =
            strtoll(clues->expected.bytes, NULL, 10) - strtoll(clues->found.bytes, NULL, 10);
        propose_number(edits, is_printed(edits, first, at) ? FROM_THE_ANSWER + 8 : 42, first,
                       at + 1, value + lack, suffix);
        propose_number(edits, 48, first, at + 1, value - lack, suffix);
    }
    /* The least input that fails is often just past a bound. */
    struct text input = clues->input;
    const struct text bound = take_word(&input);
    for (int step = -1; step <= 1 && value >= 4 && is_integer(bound); step++) {
        propose_number(edits, 46, first, at + 1, strtoll(bound.bytes, NULL, 10) + step, suffix);
    }
}

void propose_numbers(struct edits *edits, size_t at) {
    const struct outline *outline = &edits->outline;
    const struct token *token = &outline->tokens[at];
    if (token->kind != TOKEN_NUMBER || is_token_among(token - 2, "tie sync_with_stdio")) {
        return;
    }
    const char *spelling = spelling_of(edits, at, at + 1);
    const size_t digits = strspn(spelling, "0123456789");
    const char *suffix = spelling + digits;
    if (text_opens_with(text_of(suffix), "e") && is_integer(text_of(suffix + 1))) {
        const long power = strtol(suffix + 1, NULL, 10);
        propose(edits, 24, at, at + 1, "%.*se%d", (int)digits, spelling, power > 0 ? 18 : -9);
        propose(edits, 28, at, at + 1, "%.*se%ld", (int)digits, spelling, power + 1);
    }
    if (digits > LONGEST_NUMBER || strspn(suffix, "lLn") != strlen(suffix)) {
        return;
    }
    const bool is_negative =
        is_token(token - 1, "-") && is_token_among(token - 2, "= ( [ { , == != < > <= >= return");
    const size_t first = at - is_negative;
    const long long value = strtoll(spelling, NULL, 10) * (is_negative ? -1 : 1);
    const bool is_start = is_token(outline->tokens + first - 1, "=");
    const int near = is_token_among(token + 1, "** <<") ? 44 : 20; /* seldom the base of a power */
    propose_number(edits, near, first, at + 1, value + 1, suffix);
    propose_number(edits, near, first, at + 1, value - 1, suffix);
    propose_number(edits, 38, first, at + 1, value + 2, suffix);
    propose_number(edits, 38, first, at + 1, value - 2, suffix);
    propose_number(edits, is_start ? 28 : 40, first, at + 1, 0, suffix);
    propose_number(edits, 34, first, at + 1, -value, suffix);
    if (value >= 9 && outline->is_fixed[at] && may_overrun(&edits->clues)) {
        propose_number(edits, 26 - FOR_A_BUILD, at, at + 1, value * 10, suffix); /* a size */
    }
    if (value >= 9) {
        propose_number(edits, 30, at, at + 1, value * 10, suffix);
        propose_number(edits, 36, at, at + 1, value * 2, suffix);
        propose_number(edits, 36, at, at + 1, value / 10, suffix);
    }
    if (is_start || value >= 100) {
        propose_infinities(edits, first, at, value, suffix);
    }
    propose_from_clues(edits, first, at, value, suffix);
    if (!outline->is_fixed[at]) {
        propose_neighbours(edits, 40, at, is_number_variable, MOST_NEIGHBOURS / 2);
        propose_neighbours(edits, 42, at, is_like_literal, MOST_NEIGHBOURS / 2);
    }
}

/* Pieces of a string, and what may have been meant. "" is its end. */
static const struct {
    int cost;
    const char *piece;
    const char *replacement;
} PIECES[] = {
    {16, "", "\\n"},     {22, "", " "},         {24, "\\n", ""},        {24, "\\n", " "},
    {26, " ", ""},       {26, " ", "\\n"},      {26, ",", ""},          {26, ".", ""},
    {18, "%d", "%lld"},  {24, "%lld", "%d"},    {18, "%I64d", "%lld"},  {28, "%d", "%02d"},
    {20, "%c", " %c"},   {22, "%f", "%lf"},     {20, "%f", "%.$Df"},    {20, "%lf", "%.$Dlf"},
    {24, "%f", "%.0f"},  {24, "%lf", "%.0lf"},  {22, ".1f", ".$Df"},    {22, ".2f", ".$Df"},
    {24, ".6f", ".$Df"}, {22, ".2lf", ".$Dlf"}, {24, "%s", " %[^\\n]"}, {20, "\\", "\\\\"},
    {24, "d%", "d %"}};

static void propose_piece(struct edits *edits, int cost, size_t at, struct text piece,
                          struct text replacement) {
    const struct token *token = &edits->outline.tokens[at];
    const char *whole = spelling_of(edits, at, at + 1);
    const size_t start = (size_t)(token->content.bytes - token->text.bytes);
    const size_t end = start + token->content.length;
    size_t found = 0;
    for (size_t to = end; to >= start + piece.length && found < MOST_OCCURRENCES; to--) {
        const size_t from = to - piece.length;
        if (same_text((struct text){whole + from, piece.length}, piece) &&
            (piece.length != 0 || to == end)) {
            propose(edits, cost + (int)found++, at, at + 1, "%.*s%.*s%s", (int)from, whole,
                    (int)replacement.length, replacement.bytes, whole + to);
        }
    }
}

bool is_safe_in_string(struct text word) {
    for (size_t i = 0; i < word.length; i++) {
        if ((unsigned char)word.bytes[i] < ' ' || strchr("\"'`\\%{}$", word.bytes[i])) {
            return false;
        }
    }
    return word.length != 0 && word.length <= LONGEST_STRING;
}

/* The wrong word or line for the right one, or only the part in which they differ. */
static void propose_answer(struct edits *edits, int cost, size_t at, struct text expected,
                           struct text found) {
    if (!is_safe_in_string(expected) || found.length == 0) {
        return;
    }
    propose_piece(edits, cost, at, found, expected);
    while (expected.length != 0 && found.length != 0 && *expected.bytes == *found.bytes) {
        expected = (struct text){expected.bytes + 1, expected.length - 1};
        found = (struct text){found.bytes + 1, found.length - 1};
    }
    while (expected.length != 0 && found.length != 0 &&
           expected.bytes[expected.length - 1] == found.bytes[found.length - 1]) {
        expected.length--;
        found.length--;
    }
    propose_piece(edits, cost + 16, at, found, expected);
}

static void propose_cases(struct edits *edits, size_t at) {
    const struct text content = edits->outline.tokens[at].content;
    for (size_t i = 0; i < content.length; i++) {
        if (!is_latin(content.bytes[i]) && content.bytes[i] != '\\') {
            return;
        }
    }
    const size_t counts_of_capitals[] = {0, 1, content.length};
    for (size_t form = 0; form < COUNT_OF(counts_of_capitals); form++) {
        char *word = must_string(&edits->arena, content);
        for (size_t i = 0; i < content.length && word[i] != '\\'; i++) {
            word[i] = as_capital(word[i]);
            word[i] = i < counts_of_capitals[form] ? word[i] : in_other_case(word[i]);
        }
        propose_piece(edits, 24, at, content, text_of(word));
    }
}

void propose_strings(struct edits *edits, size_t at) {
    const struct outline *outline = &edits->outline;
    const struct token *token = &outline->tokens[at];
    const struct text content = token->content;
    const struct clues *clues = &edits->clues;
    /* A number may be printed where a word is due. */
    const size_t first = at - is_token(token - 1, "-");
    if (token->kind == TOKEN_NUMBER && outline->dialect != DIALECT_C &&
        edits->holes.of['E'].length != 0 &&
        same_text(clues->found, text_between(outline, first, at + 1))) {
        propose(edits, 20, first, at + 1, "%s", filled(edits, "$E", &edits->holes));
    }
    if ((token->kind != TOKEN_STRING && token->kind != TOKEN_CHARACTER) || outline->is_fixed[at] ||
        content.length > LONGEST_STRING) {
        return;
    }
    if (token->text.length == content.length + 2) {
        propose_neighbours(edits, 32, at, is_like_literal, MOST_NEIGHBOURS / 2);
    }
    if (content.length == 1 && content.bytes[0] >= '0' && content.bytes[0] <= 'z') {
        const char near[] = {(char)(*content.bytes - 1), (char)(*content.bytes + 1)};
        for (size_t i = 0; i < COUNT_OF(near); i++) {
            if (is_safe_in_string((struct text){near + i, 1})) {
                propose_piece(edits, 36, at, content, (struct text){near + i, 1});
            }
        }
    }
    propose_cases(edits, at);
    if (token->kind == TOKEN_STRING || (clues->expected.length == 1 && clues->found.length == 1)) {
        propose_answer(edits, FROM_THE_ANSWER, at, clues->expected, clues->found);
    }
    if (token->kind == TOKEN_STRING) {
        propose_answer(edits, FROM_THE_ANSWER + 4, at, clues->expected_line, clues->found_line);
    }
    for (size_t i = 0; i < COUNT_OF(PIECES); i++) {
        const struct text piece = text_of(PIECES[i].piece);
        const struct text replacement =
            text_of(filled(edits, PIECES[i].replacement, &edits->holes));
        if (token->kind == TOKEN_STRING || (piece.length != 0 && replacement.length != 0)) {
            propose_piece(edits, PIECES[i].cost, at, piece, replacement);
        }
    }
}
