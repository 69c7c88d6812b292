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

/* The value of the Korean digit or unit that comes next, which is taken; or 0. */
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
            text_opens_with(text_of(parser->at), WORDS[i].word) &&
            !find_name(parser, name_ahead(parser))) {
            parser->at += strlen(WORDS[i].word);
            return WORDS[i].value;
        }
    }
    return 0;
}

/* 십, 백 and 천 multiply the digits before them. 만, 억, 조 and 경 multiply all since the last of
 * them. An item's name goes before any of these words. */
const struct expression *parse_numeral(struct parser *parser) {
    const char *start = parser->at;
    long long total = 0;
    long long group = 0;
    for (;;) {
        const char *before = parser->at;
        const bool is_spaced = before != start && *before == ' ';
        parser->at += is_spaced;
        const long long digit = take_korean(parser, false);
        const struct expression *digits = digit != 0              ? constant(parser, digit)
                                          : is_digit(*parser->at) ? parse_digits(parser)
                                                                  : NULL;
        const long long unit = take_korean(parser, true);
        if (!parser_ok(parser) || (unit == 0 && before == start)) {
            parser->at = digit != 0 && parser_ok(parser) ? start : parser->at;
            return digit != 0 ? NULL : digits;
        }
        if (unit == 0) {
            parser->at = is_spaced || (digits && digits->decimals != 0) ? before : parser->at;
            total =
                plus(plus(total, group), digits && parser->at != before ? digits->range.low : 0);
            break;
        }
        const long long amount = digits ? digits->range.low : unit < 10000 || group == 0;
        const long long scaled = times(amount, unit);
        const long long value =
            scaled == LLONG_MAX ? scaled : scaled / power(10, digits ? digits->decimals : 0);
        total = unit < 10000 ? total : plus(total, plus(times(group, unit), value));
        group = unit < 10000 ? plus(group, value) : 0;
    }
    if (total == LLONG_MAX) {
        report_overflow(parser);
    }
    return constant(parser, parser_ok(parser) ? total : 1);
}
