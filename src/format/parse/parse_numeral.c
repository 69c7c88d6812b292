/* A number in a description, such as 100,000, 2e5, 0.25 or 1억 5천만. */
#include "format/parse/parser.h"

/* In a list, 5,100 is two numbers and 5,000 is one. */
static bool is_thousands_mark(const struct parser *parser, const char *at, bool is_grouped) {
    return (*at == ',' || *at == '_' || *at == '\'') && strspn(at + 1, "0123456789") == 3 &&
           (*at != ',' || !parser->is_in_list || is_grouped || at[1] == '0');
}

void report_overflow(struct parser *parser) {
    parse_error(parser, parser->at,
                N_("this number does not fit in 64 bits; describe longer ones as words, such as "
                   "N:[1-9][0-9]{0,99}"));
}

static const struct expression *parse_digits(struct parser *parser) {
    const char *at = parser->at;
    long long value = 0; /* negated, so that the least number can be told from an overflow */
    long long decimals = -1;
    bool fits = true;
    for (bool is_grouped = false;; at++) {
        if (is_digit(*at)) {
            fits &= value >= (LLONG_MIN + (*at - '0')) / 10;
            value = minus(times(value, 10), *at - '0');
            decimals += decimals >= 0;
        } else if (*at == '.' && is_digit(at[1]) && decimals < 0) {
            decimals = 0;
        } else if (decimals >= 0 || !is_thousands_mark(parser, at, is_grouped)) {
            break;
        } else {
            is_grouped = true;
        }
    }
    decimals = greater(decimals, 0);
    if ((*at | 0x20) == 'e' && is_digit(at[1 + (at[1] == '+' || at[1] == '-')])) {
        long long sign = at[1] == '-' ? -1 : 1;
        long long exponent = 0;
        for (at += 1 + !is_digit(at[1]); is_digit(*at); at++) {
            exponent = lesser(exponent * 10 + (*at - '0'), 99);
        }
        decimals -= sign * exponent;
        value = times(value, power(10, greater(-decimals, 0)));
        fits &= value != LLONG_MIN;
    }
    if (fits && value == LLONG_MIN && decimals == 0) {
        parser->at = at;
        return two_to_63(parser);
    }
    if (!fits || value == LLONG_MIN || decimals > 18) {
        report_overflow(parser);
        return constant(parser, 1);
    }
    parser->at = at;
    return leaf(parser, (struct expression){CONSTANT, just(-value),
                                            .decimals = (unsigned)greater(decimals, 0)});
}

/* The value of the Korean digit or unit that comes next, which is taken; or 0. The name of an
 * item goes before any of these words. */
static long long take_korean(struct parser *parser, bool wants_unit) {
    static const struct {
        const char *word;
        long long value;
    } WORDS[] = {{"일", 1},
                 {"이", 2},
                 {"삼", 3},
                 {"사", 4},
                 {"오", 5},
                 {"육", 6},
                 {"칠", 7},
                 {"팔", 8},
                 {"구", 9},
                 {"십", 10},
                 {"백", 100},
                 {"천", 1000},
                 {"만", 10000},
                 {"억", 100000000},
                 {"조", 1000000000000},
                 {"경", 10000000000000000}};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if ((WORDS[i].value >= 10) == wants_unit &&
            strncmp(parser->at, WORDS[i].word, strlen(WORDS[i].word)) == 0 &&
            !find_name(parser, name_ahead(parser))) {
            parser->at += strlen(WORDS[i].word);
            return WORDS[i].value;
        }
    }
    return 0;
}

/* Digits in either script; NULL if there are none. */
static const struct expression *parse_multiplier(struct parser *parser) {
    const long long digit = take_korean(parser, false);
    if (digit != 0) {
        return constant(parser, digit);
    }
    return is_digit(*parser->at) ? parse_digits(parser) : NULL;
}

/* A number with units, from its first multiplier and unit on. 십, 백 and 천 multiply the digits
 * before them, and 만, 억, 조 and 경 all that came since the last of those four. */
static long long parse_units(struct parser *parser, const struct expression *digits,
                             long long unit) {
    long long total = 0;
    long long group = 0;
    const char *end = parser->at;
    while (unit != 0) {
        const bool ends_group = unit >= 10000;
        long long value = times(digits ? digits->range.low : !ends_group || group == 0, unit);
        value /= digits && value != LLONG_MAX ? power(10, digits->decimals) : 1;
        total = ends_group ? plus(total, plus(times(group, unit), value)) : total;
        group = ends_group ? 0 : plus(group, value);
        end = parser->at;
        parser->at += *end == ' ';
        digits = parse_multiplier(parser);
        unit = take_korean(parser, true);
    }
    /* After a space, digits with no unit are the next item. */
    const bool has_ones = digits && digits->decimals == 0 && *end != ' ';
    parser->at = has_ones || !parser_ok(parser) ? parser->at : end;
    return plus(plus(total, group), has_ones ? digits->range.low : 0);
}

const struct expression *parse_numeral(struct parser *parser) {
    const char *start = parser->at;
    const struct expression *digits = parse_multiplier(parser);
    const long long unit = take_korean(parser, true);
    if (unit == 0 && !is_digit(*start)) {
        parser->at = start;
        return NULL;
    }
    const long long total = unit != 0 ? parse_units(parser, digits, unit) : 0;
    if (total == LLONG_MAX) {
        report_overflow(parser);
    }
    return unit == 0 ? digits : constant(parser, parser_ok(parser) ? total : 1);
}
