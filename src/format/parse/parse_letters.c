/* A set of characters, in brackets or quotes. One that may be misread is refused, since its extra
 * characters would make illegal inputs, on which a right program fails. */
#include "format/parse/parser.h"
#include "memory/must.h"

static void add_letter(struct letters *letters, char letter) {
    if (!letters->has[(unsigned char)letter]) {
        letters->has[(unsigned char)letter] = true;
        letters->list[strlen(letters->list)] = letter;
    }
}

/* The set ends at the last `]` before its length, so that [()[]]{1,9} needs no backslash. */
static struct text take_bracketed(struct parser *parser) {
    const char *start = parser->at + 1;
    const char *end = start + (*start == ']');
    while (*end != '\0' && *end != ']') {
        end += 1 + (*end == '\\' && end[1] != '\0');
    }
    if (*end == ']' && memchr(start, '[', (size_t)(end - start))) {
        const char *further = end + 1 + strspn(end + 1, "(){}<>. ");
        end = *further == ']' ? further : end;
    }
    if (*end == '\0') {
        parse_error_expecting(parser, N_("a set of characters, such as [a-z]"));
        return text_of("?");
    }
    parser->at = end + 1;
    return (struct text){start, (size_t)(end - start)};
}

/* The first of its kind, or 0 for a sign. */
static char kind_of(char letter) {
    return (char)(is_digit(letter)          ? '0'
                  : is_small_letter(letter) ? 'a'
                  : is_capital(letter)      ? 'A'
                                            : '\0');
}

static bool is_separator(char letter) {
    return letter == ',' || letter == '|' || letter == ' ';
}

/* As in [a-z, 0-9], ".,#,J" and ['a','b']. */
static bool looks_like_a_list(struct text set) {
    const char *at = set.bytes;
    bool alternates = set.length >= 3 && set.length % 2 == 1;
    for (size_t i = 0; i < set.length; i++) {
        alternates &= i % 2 == 1 ? is_separator(at[i]) && at[i] == at[1] : !is_separator(at[i]);
        if (i != 0 && (at[i] == ',' || at[i] == '|') && i + 1 < set.length) {
            const char next = at[i + 1 + (at[i + 1] == ' ' && i + 2 < set.length)];
            if ((kind_of(at[i - 1]) && kind_of(next)) ||
                (next == at[i - 1] && i + 2 < set.length)) {
                return true;
            }
        }
    }
    return alternates;
}

static void report_bad_run(struct parser *parser, const char *where) {
    parse_error(parser, where,
                N_("a set lists single characters and runs, as in [a-z0-9_]; a number is written "
                   "N:1..100"));
}

/* Where the run that starts here has its last character, or `at` itself. A dash between signs is a
 * character like any other, but for [ -~] and [!-~]. */
static const char *end_of_run(struct parser *parser, const char *at, const char *end,
                              bool is_quoted) {
    const bool has_dots = end - at > 3 && at[1] == '.' && at[2] == '.';
    const char *last = at + 2 + has_dots;
    if (last >= end || !(has_dots || at[1] == '-' || at[1] == '~')) {
        return at;
    }
    const bool are_alike = kind_of(*at) && kind_of(*at) == kind_of(*last);
    if ((are_alike && *at < *last) || (!is_quoted && at[1] == '-' && *at <= '!' && *last == '~')) {
        return last;
    }
    if (are_alike || (!is_quoted && kind_of(*at) && kind_of(*last))) {
        report_bad_run(parser, at);
    }
    return at;
}

const struct letters *parse_letters(struct parser *parser) {
    skip_spaces(parser);
    struct letters *letters = must_take(parser->arena, 1, sizeof *letters);
    const bool is_quoted = *parser->at != '[';
    const struct text set = is_quoted ? take_quoted(parser) : take_bracketed(parser);
    if (looks_like_a_list(set)) {
        parse_error(
            parser, set.bytes,
            N_("nothing parts a set's characters, as in [01]; a comma, bar or space that is one "
               "of them comes last"));
    }
    const char *end = set.bytes + set.length;
    for (const char *at = set.bytes; at < end && parser_ok(parser); at++) {
        const bool is_escaped = !is_quoted && *at == '\\' && at + 1 < end;
        at += is_escaped;
        const char first = *at;
        if (first < ' ' || first > '~') {
            parse_error(parser, at,
                        N_("a set takes ASCII characters; list other words, as in A|B"));
        } else if ((is_escaped && kind_of(first)) ||
                   (is_digit(first) && letters->has[(size_t)first])) {
            report_bad_run(parser, at);
        } else {
            at = end_of_run(parser, at, end, is_quoted);
            for (char letter = first; letter <= *at; letter++) {
                add_letter(letters, letter);
            }
        }
    }
    if (!parser_ok(parser)) {
        add_letter(letters, '?');
    }
    return letters;
}
