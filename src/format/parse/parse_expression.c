/* Operators, by rising precedence: or, and, comparisons, + -, * / %, a sign, ^. */
#include "format/parse/numeral.h"
#include "format/parse/parser.h"
#include "memory/must.h"

enum { DEEPEST_EXPRESSION = 32, MOST_DECIMALS = 18, MOST_ARGUMENTS = 16 };

static const char *const FUNCTIONS[] = {"min",      "max",      "sum",   "count", "different",
                                        "len",      "abs",      "prime", "cell",  "reaches",
                                        "distinct", "disjoint", NULL};

/* As `operate`, for what a user wrote. */
static const struct expression *checked(struct parser *parser, enum operation operation,
                                        const struct expression *left,
                                        const struct expression *right) {
    bool takes_tests = operation >= ARE_BOTH;
    bool takes_words = operation == IS_EQUAL || operation == IS_UNEQUAL;
    const struct expression *made = operate(parser, operation, left, right);
    if (is_test(left) != takes_tests || is_test(right) != takes_tests) {
        parse_error(parser, parser->at,
                    N_("`and` and `or` join comparisons, as in N > 1 and M > 1"));
    } else if ((left->is_word || right->is_word) && !takes_words) {
        parse_error(parser, parser->at, N_("a word is no number; its length is written len(S)"));
    } else if ((operation == POWER && left->decimals + right->decimals != 0) ||
               (operation == DIVIDE && right->decimals != 0) || made->decimals > MOST_DECIMALS) {
        parse_error(parser, parser->at,
                    N_("this cannot be done with real numbers; multiply instead"));
    } else if ((operation == DIVIDE || operation == REMAINDER) && !right->range.low &&
               !right->range.high) {
        parse_error(parser, parser->at, N_("this divides by zero"));
    } else if (made->nodes > MOST_NODES) {
        parse_error(parser, parser->at, N_("this expression is too long; split it up"));
    }
    return parser_ok(parser) ? made : constant(parser, 1);
}

/* A constant that has stopped at an end has overflowed. */
static const struct expression *fitted(struct parser *parser, const struct expression *made) {
    if (is_single(made->range) && (made->range.low == LLONG_MAX || made->range.low == LLONG_MIN)) {
        report_overflow(parser);
    }
    return made;
}

/* The array, if any, that is named outside an aggregate, and so has no one value. */
static const struct part *bare_array(const struct parser *parser,
                                     const struct expression *expression) {
    const struct part *item = last_item(expression);
    return item && item->parent->is_array && item->parent != parser->open ? item : NULL;
}

static const struct expression *parse_call(struct parser *parser, enum function function) {
    const struct parser outer = *parser;
    parser->allows_spaces = parser->is_in_list = true;
    parser->takes_arrays |=
        function != MIN && function != MAX && (function < LEN || function >= DISTINCT);
    const struct expression *arguments[MOST_ARGUMENTS];
    size_t count = 0;
    unsigned nodes = 0;
    do {
        bool took_arrays = parser->takes_arrays;
        parser->takes_arrays |= count == 0 && function <= MAX;
        arguments[count] = parse_test(parser);
        parser->takes_arrays = took_arrays;
        nodes += arguments[count++]->nodes;
    } while (count < MOST_ARGUMENTS && take(parser, ","));
    if (!take(parser, ")")) {
        parse_error_expecting(parser, "`)`");
    } else if (nodes > MOST_NODES / 2) {
        parse_error(parser, parser->at, N_("this expression is too long; split it up"));
    }
    parser->allows_spaces = outer.allows_spaces;
    parser->is_in_list = outer.is_in_list;
    parser->takes_arrays = outer.takes_arrays;
    const struct expression *made =
        parser_ok(parser) ? apply_function(parser, function, arguments, count) : NULL;
    if (!made || (!outer.takes_arrays && bare_array(parser, made))) {
        parse_error(parser, outer.at,
                    N_("these are not the function's arguments; write min(N, 5), max(A), sum(N), "
                       "count(A, 1), len(S), abs(X) or prime(P)"));
    }
    return parser_ok(parser) ? made : constant(parser, 1);
}

static const struct expression *parse_name(struct parser *parser, struct text name) {
    struct part *item = find_name(parser, name);
    struct part *loop = is_loop(parser->open) ? parser->open : parser->open->loop;
    if (item) {
        const struct expression *value = value_of(parser, item);
        if (*parser->at == '[' || (!parser->takes_arrays && bare_array(parser, value))) {
            parse_error(parser, name.bytes,
                        N_("%s has many values; use sum(A), min(A), max(A) or count(A, 1)"),
                        quote(name.bytes, name.length).text);
        }
        return value;
    }
    if (loop && same_text(name, text_of("i"))) {
        return position_in(parser, loop);
    }
    if (parser->is_in_require && same_text(name, text_of("answer"))) {
        return leaf(parser, (struct expression){ANSWER, ANY_NUMBER, .nodes = 0});
    }
    if (*parser->at == '(') {
        parse_error(parser, name.bytes,
                    N_("no function is called %s; there are min, max, sum, count, different, len, "
                       "abs, prime, cell, reaches, distinct and disjoint"),
                    quote(name.bytes, name.length).text);
    }
    report_unknown_name(parser, name);
    return constant(parser, 1);
}

/* A number, a name, a quoted word or a call. */
static const struct expression *parse_term(struct parser *parser) {
    take(parser, "");
    const struct expression *number = parse_numeral(parser);
    if (number) {
        return number;
    }
    if (*parser->at == '"' || *parser->at == '\'') {
        long long value = word_value(take_quoted(parser));
        return leaf(parser, (struct expression){CONSTANT, just(value), .is_word = true});
    }
    struct text name = name_ahead(parser);
    if (name.length == 0) {
        parse_error_expecting(parser, *parser->at == '|'
                                          ? N_("len(S) for a length, or abs(X)")
                                          : N_("a number or an earlier item's name"));
        return constant(parser, 1);
    }
    parser->at += name.length;
    for (enum function function = MIN; FUNCTIONS[function]; function++) {
        /* An item may have one of the later functions' names, and cell(N-1) is then a product. */
        const bool is_item = (function == DIFFERENT || function == CELL || function == REACHES) &&
                             find_name(parser, name);
        if (!is_item && same_text(name, text_of(FUNCTIONS[function])) && take(parser, "(")) {
            return parse_call(parser, function);
        }
    }
    return parse_name(parser, name);
}

static const struct expression *parse_signed(struct parser *parser);

static const struct expression *parse_power(struct parser *parser) {
    const struct expression *base = NULL;
    if (take(parser, "(")) {
        const struct parser outer = *parser;
        parser->allows_spaces = true;
        parser->is_in_list = false;
        base = parse_test(parser);
        if (!take(parser, ")")) {
            parse_error_expecting(parser, "`)`");
        }
        parser->allows_spaces = outer.allows_spaces;
        parser->is_in_list = outer.is_in_list;
    } else {
        base = parse_term(parser);
    }
    if (!take(parser, "^") && !take(parser, "**")) {
        return base;
    }
    const struct expression *exponent = parse_signed(parser);
    const struct expression *made = checked(parser, POWER, base, exponent);
    bool is_wide = made->operation == CONSTANT && base->range.low == 2 && exponent->range.low == 63;
    return is_wide ? two_to_63(parser) : fitted(parser, made);
}

static const struct expression *parse_signed(struct parser *parser) {
    if (++parser->depth > DEEPEST_EXPRESSION) {
        parse_error(parser, parser->at, N_("this expression is too long; split it up"));
    }
    const struct expression *made = NULL;
    if (take(parser, "-")) {
        made = parse_signed(parser);
        made = made->is_two_to_63 ? constant(parser, LLONG_MIN)
                                  : checked(parser, SUBTRACT, constant(parser, 0), made);
    } else {
        take(parser, "+");
        made = parse_power(parser);
    }
    parser->depth--;
    return made;
}

/* 2.5*10^5 is an integer, as 2.5e5 is. */
static void cancel_decimals(struct parser *parser, const struct expression **real,
                            const struct expression **scale) {
    struct expression fewer = **real;
    long long rest = (*scale)->range.low;
    if (fewer.operation != CONSTANT || (*scale)->operation != CONSTANT || (*scale)->decimals != 0) {
        return;
    }
    for (; fewer.decimals != 0 && rest % 10 == 0; fewer.decimals--) {
        rest /= 10;
        *scale = constant(parser, rest);
    }
    *real = must_copy(parser->arena, &fewer, 1, sizeof fewer);
}

static const struct expression *parse_product(struct parser *parser) {
    const struct expression *left = parse_signed(parser);
    while (parser_ok(parser)) {
        /* As in 2N and N(N-1). */
        bool is_implied =
            *parser->at == '(' || (name_ahead(parser).length && parser->at[-1] != ' ');
        enum operation operation = MULTIPLY;
        if (take(parser, "/")) {
            operation = DIVIDE;
        } else if (take(parser, "%")) {
            operation = REMAINDER;
        } else if (!is_implied && !take(parser, "*")) {
            break;
        }
        const struct expression *right = parse_signed(parser);
        if (operation == MULTIPLY) {
            cancel_decimals(parser, &left, &right);
        }
        left = fitted(parser, checked(parser, operation, left, right));
    }
    return left;
}

static const struct expression *parse_sum(struct parser *parser) {
    const struct expression *left = parse_product(parser);
    for (bool adds = false; (adds = take(parser, "+")) || take(parser, "-");) {
        const struct expression *right = parse_product(parser);
        if (!adds && left->is_two_to_63 && right->operation == CONSTANT && right->range.low > 0) {
            left = constant(parser, LLONG_MAX - (right->range.low - 1));
        } else {
            left = fitted(parser, checked(parser, adds ? ADD : SUBTRACT, left, right));
        }
    }
    return left;
}

const struct expression *parse_amount(struct parser *parser) {
    const char *start = parser->at;
    const struct expression *amount = parse_sum(parser);
    if (amount->is_word || is_test(amount)) {
        parse_error(parser, start, N_("a word is no number; its length is written len(S)"));
    }
    return amount->is_two_to_63 ? fitted(parser, amount) : amount;
}

const struct expression *parse_count(struct parser *parser) {
    skip_spaces(parser);
    const char *start = parser->at;
    const struct expression *count = parse_amount(parser);
    if (count->decimals != 0 || count->range.high < 0) {
        parse_error(parser, start, N_("a count must be a whole number, and not below 0"));
    }
    return count;
}

/* A chain, such as 1 <= L < R, holds if every link does. */
static const struct expression *parse_comparison(struct parser *parser) {
    static const struct {
        const char *sign;
        enum operation operation;
        bool is_mirrored;
    } SIGNS[] = {{"<=", IS_AT_MOST, false}, {">=", IS_AT_MOST, true}, {"!=", IS_UNEQUAL, false},
                 {"<>", IS_UNEQUAL, false}, {"==", IS_EQUAL, false},  {"=", IS_EQUAL, false},
                 {"<", IS_LESS, false},     {">", IS_LESS, true}};
    const struct expression *left = parse_sum(parser);
    const struct expression *chain = NULL;
    for (size_t i = 0; i < COUNT_OF(SIGNS);) {
        if (!take(parser, SIGNS[i].sign)) {
            i++;
            continue;
        }
        const struct expression *right = parse_sum(parser);
        const bool is_mirrored = SIGNS[i].is_mirrored;
        const struct expression *link = checked(
            parser, SIGNS[i].operation, is_mirrored ? right : left, is_mirrored ? left : right);
        chain = chain ? checked(parser, ARE_BOTH, chain, link) : link;
        left = right;
        i = 0;
    }
    return chain ? chain : left;
}

static const struct expression *parse_both(struct parser *parser) {
    const struct expression *left = parse_comparison(parser);
    while (take(parser, "&&") || take_keyword(parser, "and")) {
        left = checked(parser, ARE_BOTH, left, parse_comparison(parser));
    }
    return left;
}

const struct expression *parse_test(struct parser *parser) {
    const struct expression *left = parse_both(parser);
    while (take(parser, "||") || take_keyword(parser, "or")) {
        left = checked(parser, IS_EITHER, left, parse_both(parser));
    }
    return left;
}
