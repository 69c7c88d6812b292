#include "statement/tokens.h"

#include "base/utf8.h"
#include "format/parse/description.h"

#include <stdlib.h>

enum { LONGEST_QUOTATION = 90, LONGEST_NAME = 24, LONGEST_SENTENCE = 2000 };

static const char *const PHRASES_BY_TAG[TAG_LIMIT] = {
#define PHRASES(name, list) [TAG_##name] = (list),
#include "statement/phrases.def"
#undef PHRASES
};

static const char PARTICLES[] =
    "은|는|이|가|을|를|의|에|에서|에게|와|과|도|만|로|으로|부터|까지|마다|씩|인|이다|이고|이며|며|"
    "고|다|이면|면|이거나|임|입니다|들|이나|로서";
static const char NUMBER_WORDS[] = "한|두|세|네|다섯|여섯|일곱|여덟|아홉|열|"
                                   "one|two|three|four|five|six|seven|eight|nine|ten";

struct tokenizer {
    const char *at;
    struct lexeme *last;
    struct arena *arena;
    bool is_korean;
    bool keeps_powers; /* its section has some, so none was flattened */
    bool is_in_math;
    bool has_ellipsis;
    size_t open_braces; /* that stand for brackets */
};

static size_t hangul_length(const char *at) {
    size_t length = 0;
    while ((unsigned char)at[length] >= 0xEA && (unsigned char)at[length] <= 0xED) {
        length += 3;
    }
    return length;
}

/* From 1; 0 if it is not there. */
static size_t place_in_list(struct text word, const char *list) {
    for (size_t place = 1; *list != '\0'; place++) {
        const size_t length = strcspn(list, "|");
        if (same_text(word, (struct text){list, length})) {
            return place;
        }
        list += length + (list[length] == '|');
    }
    return 0;
}

bool is_listed(const char *word, const char *list) {
    return place_in_list(text_of(word), list) != 0;
}

bool ends_in(const struct lexeme *token, const char *syllables) {
    return *token->ending != '\0' &&
           is_listed(token->ending + strlen(token->ending) - strlen("다"), syllables);
}

/* Up to `most` of them, one after another. */
static bool are_particles(struct text text, int most) {
    for (size_t length = 3; most != 0 && length <= text.length && length <= 9; length += 3) {
        if (place_in_list((struct text){text.bytes, length}, PARTICLES) != 0 &&
            are_particles((struct text){text.bytes + length, text.length - length}, most - 1)) {
            return true;
        }
    }
    return text.length == 0;
}

/* The bytes of `at` that the phrase covers, or 0. */
static size_t match(const char *at, const char *phrase) {
    size_t length = 0;
    for (; *phrase != '\0' && *phrase != '|' && *phrase != '*'; phrase++) {
        if (*phrase == ' ') {
            length += at[length] == ' ';
        } else if (as_capital(at[length++]) != as_capital(*phrase)) {
            return 0;
        }
    }
    if (*phrase == '*') {
        while (is_latin(at[length])) {
            length++;
        }
        return length;
    }
    const bool is_cut =
        is_latin(phrase[-1]) ? is_latin(at[length]) || at[length] == '_'
        : (unsigned char)phrase[-1] >= 0x80 && hangul_length(at) != 0
            ? !are_particles((struct text){at + length, hangul_length(at + length)}, 3)
            : false;
    return is_cut ? 0 : length;
}

static size_t longest_phrase(const char *at, enum tag *tag) {
    size_t longest = 0;
    for (enum tag each = TAG_MARK + 1; each < TAG_LIMIT; each++) {
        for (const char *phrase = PHRASES_BY_TAG[each]; phrase; phrase = strchr(phrase, '|')) {
            phrase += *phrase == '|';
            const size_t length = match(at, phrase);
            *tag = length > longest ? each : *tag;
            longest = length > longest ? length : longest;
        }
    }
    return longest;
}

static struct lexeme *add(struct tokenizer *lexer, enum tag tag, size_t length) {
    *++lexer->last =
        (struct lexeme){tag, must_string(lexer->arena, (struct text){lexer->at, length}), "", "",
                        .is_joined = lexer->at[lexer->at[-1] == '$' ? -2 : -1] != ' '};
    lexer->at += length;
    return lexer->last;
}

static void take_ending(struct tokenizer *lexer) {
    const size_t length = hangul_length(lexer->at);
    struct lexeme *token = lexer->last;
    token->ending = must_string(lexer->arena, (struct text){lexer->at, length});
    token->is_topic = is_listed(token->ending, "은|는|이|가|도|들은|들이|이는|이가|이도") ||
                      (token->tag == TAG_NAME && strcmp(token->ending, "에는") == 0);
    lexer->at += length;
}

static bool take(struct tokenizer *lexer, const char *mark) {
    const bool is_there = strncmp(lexer->at, mark, strlen(mark)) == 0;
    lexer->at += is_there ? strlen(mark) : 0;
    return is_there;
}

static size_t digits_at(const char *at) {
    return strspn(at, "0123456789");
}

/* Copying flattens 10⁹ to 109, and hardly any real bound is such a number. */
static const char *unflattened(long long value, struct arena *arena) {
    if ((value >= 102 && value <= 109) || (value >= 1010 && value <= 1018)) {
        return must_format(arena, "10^%lld", value % (value < 1000 ? 10 : 100));
    }
    const bool is_power = (value >= 230 && value <= 232) || (value >= 260 && value <= 264);
    return is_power ? must_format(arena, "2^%lld", value % 100) : NULL;
}

bool evaluates_to(const char *formula, long long *value, struct arena *arena) {
    struct description description;
    const char *line = must_format(arena, "x:%s..%s", formula, formula);
    if (!parse_description(text_of(line), arena, &description, NULL)) {
        return false;
    }
    const struct part *item = description.parts[description.part_count - 1];
    *value = item->range.low;
    return item->decimals == 0;
}

static size_t syllable_at(const char *at, const char *list) {
    return hangul_length(at) != 0 && place_in_list((struct text){at, 3}, list) != 0 ? 3 : 0;
}

/* The end of the units that come next, and of the digits among them, as in 억 5천만. */
static const char *end_of_units(const char *start) {
    for (const char *end = start;;) {
        const char *at = end + (end != start && *end == ' ');
        const size_t digits = digits_at(at);
        at += digits != 0 ? digits : syllable_at(at, "일|이|삼|사|오|육|칠|팔|구");
        const size_t unit = at == start || at[-1] != ' ' ? syllable_at(at, "십|백|천|만|억|조") : 0;
        if (unit == 0) {
            return digits != 0 ? at : end;
        }
        end = at + unit;
    }
}

/* As in 1.5억, 1e9 and 2 million. A description can spell each of them. */
static void scale_number(struct tokenizer *lexer, struct lexeme *token) {
    const char *start = lexer->at;
    lexer->at = as_capital(*start) == 'E' && is_digit(start[1]) ? start + 1 + digits_at(start + 1)
                                                                : end_of_units(start);
    const char *scale =
        must_string(lexer->arena, (struct text){start, (size_t)(lexer->at - start)});
    scale = take(lexer, " million") ? "e6" : take(lexer, " billion") ? "e9" : scale;
    const char *numeral = must_format(lexer->arena, "%s%s", token->text, scale);
    if (*scale != '\0' && evaluates_to(must_replace(lexer->arena, text_of(numeral), " ", "").bytes,
                                       &token->value, lexer->arena)) {
        token->text = must_format(lexer->arena, "%lld", token->value);
    } else {
        lexer->at = start;
    }
}

static void lex_number(struct tokenizer *lexer) {
    static const char *const GAPS[] = {",", "{,}", "\\,", "\\, ", " \\, ", "\\ ", " "};
    struct lexeme *token = add(lexer, TAG_NUMBER, digits_at(lexer->at));
    const char *plain_end = lexer->at;
    for (size_t i = 0; i < COUNT_OF(GAPS) && strlen(token->text) < LONGEST_NAME;) {
        const char *group = lexer->at + strlen(GAPS[i]);
        const bool is_gap = text_opens_with(text_of(lexer->at), GAPS[i]) && digits_at(group) == 3;
        if (is_gap) {
            token->text = must_format(lexer->arena, "%s%.3s", token->text, group);
            lexer->at = group + 3;
        }
        i = is_gap ? 0 : i + 1;
    }
    token->value = strtoll(token->text, NULL, 10);
    if (lexer->at[0] == '.' && is_digit(lexer->at[1])) {
        const size_t length = 1 + digits_at(lexer->at + 1);
        token->text = must_format(lexer->arena, "%s%.*s", token->text, (int)length, lexer->at);
        lexer->at += length;
    }
    scale_number(lexer, token);
    const bool may_be_flat = lexer->at == plain_end && !lexer->keeps_powers && !lexer->is_in_math;
    const char *raised = may_be_flat ? unflattened(token->value, lexer->arena) : NULL;
    token->text = raised ? raised : token->text;
}

/* As in A_i, A_{i,j} and A[i][j]. */
static const char *take_subscript(struct tokenizer *lexer) {
    const char *start = lexer->at;
    if (take(lexer, "_{") || take(lexer, "[")) {
        start = lexer->at;
        const size_t length = strcspn(start, "]}");
        do {
            lexer->at += strcspn(lexer->at, "]}");
            lexer->at += *lexer->at != '\0';
        } while (take(lexer, "["));
        return must_string(lexer->arena, (struct text){start, length});
    }
    const size_t length =
        *start == '_' && is_latin(start[1]) ? 1 : digits_at(start + (*start == '_'));
    start += *start == '_' && length != 0;
    lexer->at = start + length;
    return must_string(lexer->arena, (struct text){start, length});
}

static size_t latin_length(const char *at) {
    size_t length = 0;
    /* A program's name may have a low line in it, where a formula's has a subscript. */
    while (is_latin(at[length]) || (length > 1 && at[length] == '_' && is_latin(at[length + 1]) &&
                                    is_latin(at[length + 2]))) {
        length++;
    }
    return length;
}

/* Copying flattens a subscript too, as in Ai, or in AN at the end of a list. */
static bool has_flat_subscript(const struct tokenizer *lexer, const char *word) {
    return is_listed(word + 1, "i|j|ij") ||
           (!lexer->is_korean && is_listed(word + 1, "N|M|K|Q|H|W")) ||
           (lexer->has_ellipsis && is_listed(word + 1, "N|M|K|Q|n|m|k|q") &&
            (lexer->is_korean || lexer->last[-1].tag == TAG_COMMA ||
             lexer->last[-1].tag == TAG_ELLIPSIS));
}

static void lex_latin(struct tokenizer *lexer) {
    struct lexeme *token = add(lexer, TAG_NAME, latin_length(lexer->at));
    const char *word = token->text;
    const size_t length = strlen(word);
    enum tag next = TAG_WORD;
    if (has_flat_subscript(lexer, word)) {
        token->subscript = word + 1;
        token->text = must_format(lexer->arena, "%c", word[0]);
        /* Of Ai,j only the first index is kept. */
        lexer->at += text_opens_with(text_of(lexer->at), ",j") ? 2 : 0;
        return;
    }
    token->subscript = take_subscript(lexer);
    if (*lexer->at == ' ') {
        longest_phrase(lexer->at + 1, &next);
    }
    const bool is_article = is_listed(word, "a|A|I") && *lexer->at == ' ' &&
                            latin_length(lexer->at + 1) > 1 && next != TAG_AND && next != TAG_IS &&
                            next != TAG_LINES && next != TAG_TO;
    const bool is_name = lexer->is_korean || lexer->is_in_math || *token->subscript != '\0' ||
                         (length == 1 && !is_article);
    token->tag = is_name && length <= LONGEST_NAME ? TAG_NAME : TAG_WORD;
}

static void lex_hangul(struct tokenizer *lexer) {
    const struct text run = {lexer->at, hangul_length(lexer->at)};
    size_t stem = 3;
    while (!are_particles((struct text){run.bytes + stem, run.length - stem}, 2) ||
           (stem == 3 && run.length == 6 &&
            !place_in_list((struct text){run.bytes + 3, 3}, "은|는|을|를|의|가|에|와|과"))) {
        stem += 3;
    }
    add(lexer, TAG_WORD, stem);
    take_ending(lexer);
}

static bool lex_quoted(struct tokenizer *lexer) {
    const char *at = lexer->at;
    const char *inside = at + (*at == '\\' ? 1 : 0);
    /* An apostrophe ends a word, as in "it's" and "i'th". */
    if (*at == '\'' && is_latin(at[-1]) && is_small_letter(at[1])) {
        lexer->at += 1 + latin_length(at + 1);
        return true;
    }
    if (*inside == '\0' || !strchr("'\"`", *inside) || inside[1] == '\0') {
        return false;
    }
    inside += 1 + (inside[1] == '\\' && inside[2] != *at && inside[2] != '\0');
    if (inside[0] < '!' || inside[0] > '~' || inside[1] != *at) {
        return false;
    }
    lexer->at = inside;
    add(lexer, TAG_QUOTED, 1);
    lexer->at++;
    return true;
}

/* TeX's braces count only round an exponent and in a fraction. */
static bool lex_braces(struct tokenizer *lexer) {
    if (take(lexer, "\\frac{") || take(lexer, "\\dfrac{") ||
        ((lexer->last->tag == TAG_POWER || lexer->last->tag == TAG_EXTREME) && take(lexer, "{"))) {
        add(lexer, TAG_OPEN, 0);
        lexer->open_braces++;
    } else if (lexer->open_braces != 0 && take(lexer, "}")) {
        add(lexer, TAG_CLOSE, 0);
        lexer->open_braces--;
        if (take(lexer, "{")) {
            add(lexer, TAG_OVER, 0);
            add(lexer, TAG_OPEN, 0);
            lexer->open_braces++;
        }
    } else if (take(lexer, "$")) {
        lexer->is_in_math = !lexer->is_in_math;
    } else {
        return take(lexer, "{") || take(lexer, "}") || take(lexer, " ") || take(lexer, "\\ ");
    }
    return true;
}

static void lex_phrase(struct tokenizer *lexer, enum tag tag, size_t length) {
    const char *at = lexer->at;
    const size_t hangul = hangul_length(at);
    if (tag != TAG_NOTHING) {
        add(lexer, tag, length);
        if (hangul != 0) {
            take_ending(lexer);
        }
        return;
    }
    if (at[0] == '\\' && strchr("()", at[1])) {
        lexer->is_in_math = at[1] == '(';
    }
    lexer->at += hangul != 0 ? hangul : length;
}

/* Two marks have a meaning in phrases.def itself, and so cannot be listed there. */
static void lex_mark(struct tokenizer *lexer) {
    const char *at = lexer->at;
    const enum tag tag = *at == '|' ? TAG_BAR : *at == '*' ? TAG_TIMES : TAG_MARK;
    add(lexer, tag, *at == '\\' ? 1 + latin_length(at + 1) : utf8_decode(at, strlen(at)).length);
}

static void lex_token(struct tokenizer *lexer) {
    const char *at = lexer->at;
    const size_t hangul = hangul_length(at);
    const size_t latin = latin_length(at);
    enum tag tag = TAG_WORD;
    /* A single letter is a name, whatever phrase it might be. */
    size_t phrase = latin == 1 && at[1] != ' ' ? 0 : longest_phrase(at, &tag);
    /* So is "numbers" in numbers[i], and among Korean words. */
    const bool is_named =
        latin != 0 && (at[latin] == '[' || hangul_length(at + latin) != 0 ||
                       (lexer->is_korean && tag >= TAG_ELEMENT && tag != TAG_UNIT &&
                        tag != TAG_RETURN && tag != TAG_CASES && tag != TAG_AND && tag != TAG_OR));
    phrase = phrase < latin || (is_named && phrase == latin && tag != TAG_END_OF_FILE) ? 0 : phrase;
    const size_t number = place_in_list((struct text){at, hangul + latin}, NUMBER_WORDS);
    const bool follows_formula = lexer->last->tag != TAG_END && *lexer->last->ending == '\0' &&
                                 (at[-1] != ' ' || lexer->last->tag == TAG_NAME);
    if (number != 0 && phrase <= hangul + latin && tag != TAG_POSITION) {
        add(lexer, TAG_NUMBER, hangul + latin)->value = (long long)(number - 1) % 10 + 1;
        lexer->last->text = must_format(lexer->arena, "%lld", lexer->last->value);
    } else if (phrase > 1 || (phrase == 1 && latin == 0)) {
        lex_phrase(lexer, tag, phrase);
    } else if (hangul != 0 && follows_formula && are_particles((struct text){at, hangul}, 3)) {
        take_ending(lexer);
    } else if (hangul >= 6 && syllable_at(at + 3, "십|백|천|만|억") && end_of_units(at) >= at + 6) {
        scale_number(lexer, add(lexer, TAG_NUMBER, 0));
        lexer->at += lexer->at == at ? hangul : 0;
    } else if (hangul != 0) {
        lex_hangul(lexer);
    } else if (is_digit(*at)) {
        lex_number(lexer);
    } else if (latin != 0) {
        lex_latin(lexer);
    } else {
        lex_mark(lexer);
    }
}

static const char *quotation_of(struct text text, struct arena *arena) {
    size_t length = 0;
    for (size_t count = 0; length < text.length && count < LONGEST_QUOTATION; count++) {
        length += utf8_decode(text.bytes + length, text.length - length).length;
    }
    return must_format(arena, "%.*s%s", (int)length, text.bytes, length < text.length ? "…" : "");
}

static struct sentence *read_sentence(struct text text, enum section section, bool is_korean,
                                      bool keeps_powers, struct arena *arena) {
    struct sentence *sentence = must_take(arena, 1, sizeof *sentence);
    /* Two braces make three tokens, and the ends are marked by a few more. */
    struct lexeme *tokens = must_take(arena, 3 * text.length / 2 + 8, sizeof *tokens);
    const char *copy = must_format(arena, " %.*s", (int)text.length, text.bytes);
    struct tokenizer lexer = {
        copy + 1,     tokens + 2,
        arena,        is_korean,
        keeps_powers, .has_ellipsis = strstr(copy, "..") || strstr(copy, "…") || strstr(copy, "⋯")};

    while (*lexer.at != '\0') {
        if (!lex_quoted(&lexer) && !lex_braces(&lexer)) {
            lex_token(&lexer);
        }
    }
    for (struct lexeme *end = tokens; end != lexer.last + 4; end++) {
        *end = end->tag == TAG_END ? (struct lexeme){TAG_END, "", "", .ending = ""} : *end;
    }
    *sentence = (struct sentence){section, quotation_of(text, arena), copy, .tokens = tokens + 3};
    int brackets = 0;
    for (struct lexeme *token = sentence->tokens; token->tag != TAG_END; token++) {
        const bool is_call = token[1].tag == TAG_OPEN || *token->text == '\\';
        token->tag = token->tag == TAG_EXTREME && !is_call ? TAG_NAME : token->tag;
        brackets += (token->tag == TAG_OPEN) - (token->tag == TAG_CLOSE && brackets != 0);
        token->is_bracketed = brackets != 0;
        sentence->has[token->tag] = true;
        sentence->has[TAG_PRINT] |= is_listed(token->text, "print any|output any");
        /* As in "답이 있는 경우만 주어진다". */
        sentence->has[TAG_PROMISE] |=
            is_listed(token->ending, "만|들만") &&
            (token[1].tag == TAG_GIVEN || strcmp(token[1].text, "입력") == 0);
        /* As in (x_i, y_i) ≠ (x_j, y_j). */
        if (token->tag == TAG_UNEQUAL_SIGN && token[-1].tag == TAG_CLOSE &&
            token[1].tag == TAG_OPEN) {
            sentence->has[TAG_SAME] = sentence->has[TAG_NOT] = sentence->has[TAG_PLACE] = true;
        }
        token->is_topic |=
            token[1].tag == TAG_IS || text_opens_with(text_of(token[1].text), "is ") ||
            strcmp(token[1].text, ":") == 0 ||
            (token->tag == TAG_LENGTH && token[1].tag == TAG_NUMBER) ||
            (!lexer.is_korean && token[1].tag >= TAG_UP_TO && token[1].tag <= TAG_BETWEEN);
    }
    return sentence;
}

/* A full stop ends a sentence after Korean, or before a space. Bounds in brackets that follow one
 * are a sentence of their own. */
static size_t sentence_length(struct text text) {
    size_t length = 0;
    for (int depth = 0; length < text.length && text.bytes[length] != '\n'; length++) {
        const char *at = text.bytes + length;
        depth += (*at == '(') - (*at == ')');
        if (*at == ')' && depth == 0 && text.bytes[0] == '(' && length + 1 < text.length &&
            at[1] == ' ' && length > strlen("(x1, y1)")) {
            return length + 1;
        }
        if (length >= LONGEST_SENTENCE && (*at & 0xC0) != 0x80) {
            break;
        }
        const bool is_abbreviation =
            length > 4 && (memcmp(at - 3, "i.e", 3) == 0 || memcmp(at - 4, "i. e", 4) == 0 ||
                           (length + 4 < text.length && memcmp(at - 1, "i. e.", 5) == 0));
        if (*at == '.' && length > 2 && at[-1] != '.' && at[-1] != ' ' && !is_abbreviation &&
            (length + 1 == text.length || at[1] == ' ' || memcmp(at - 3, "다", 3) == 0)) {
            return length + 1;
        }
    }
    return length;
}

bool has_hangul(struct text text) {
    size_t at = 0;
    while (at < text.length && hangul_length((const char[]){text.bytes[at], 0, 0, 0}) == 0) {
        at++;
    }
    return at < text.length;
}

struct sentence **split_sentences(struct text text, enum section section, bool is_korean,
                                  struct sentence **end, struct arena *arena) {
    const bool keeps_powers = memchr(text.bytes, '^', text.length) != NULL;
    while (text.length != 0) {
        const size_t length = strchr(" \n", *text.bytes) ? 0 : sentence_length(text);
        if (length != 0) {
            *end = read_sentence((struct text){text.bytes, length}, section, is_korean,
                                 keeps_powers, arena);
            end = &(*end)->next;
        }
        text.bytes += length + (length == 0);
        text.length -= length + (length == 0);
    }
    return end;
}
