/* A number in a description, such as 100,000, 2e5 or 0.25. */
#include "format/parse/parser.h"

/* In a list, 5,100 is two numbers and 5,000 is one. */
static bool is_thousands_mark(const struct parser *parser, const char *at, bool is_grouped) {
    return (*at == ',' || *at == '_' || *at == '\'') && strspn(at + 1, "0123456789") == 3 &&
           (*at != ',' || !parser->is_in_list || is_grouped || at[1] == '0');
}

const struct expression *parse_numeral(struct parser *parser) {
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
        parse_error(
            parser, parser->at,
            N_("this number does not fit in 64 bits; describe longer ones as words, such as "
               "N:[1-9][0-9]{0,99}"));
        return constant(parser, 1);
    }
    parser->at = at;
    return leaf(parser, (struct expression){CONSTANT, just(-value),
                                            .decimals = (unsigned)greater(decimals, 0)});
}
