#include "format/parser.h"
#include "format/spelling.h"
#include "memory/must.h"

static const long long GREATEST_PRIME = 1000000000000;

static const struct expression *leaf(struct parser *parser, struct expression made) {
    made.nodes += 1;
    return must_copy(parser->arena, &made, 1, sizeof made);
}

/* In a list, 5,100 is two numbers and 5,000 is one. */
static bool is_thousands_mark(const struct parser *parser, const char *at, bool is_grouped) {
    return (*at == ',' || *at == '_' || *at == '\'') && strspn(at + 1, "0123456789") == 3 &&
           (*at != ',' || !parser->is_in_list || is_grouped || at[1] == '0');
}

static const struct expression *parse_numeral(struct parser *parser) {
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
        refuse(parser, parser->at,
               N_("this number does not fit in 64 bits; describe longer ones as words, such as "
                  "N:[1-9][0-9]{0,99}"));
        return constant(parser, 1);
    }
    parser->at = at;
    return leaf(parser, (struct expression){CONSTANT, just(-value),
                                            .decimals = (unsigned)greater(decimals, 0)});
}

static const struct expression *value_of(struct parser *parser, struct part *item) {
    bool is_word = item->kind > PART_CHOICE || width_of(item->range) == UINT64_MAX;
    is_word &= item->kind != PART_NUMBER;
    return leaf(parser, (struct expression){VALUE, is_word ? ANY_NUMBER : item->range, item,
                                            .decimals = item->decimals, .is_word = is_word});
}

/* The item that comes last among those that an expression names. */
static struct part *last_item(const struct expression *expression) {
    if (expression->operation <= TALLY) {
        bool is_item = expression->operation == VALUE || expression->operation == LENGTH;
        return is_item ? expression->part : NULL;
    }
    struct part *left = last_item(expression->left);
    struct part *right = last_item(expression->right);
    return !left || (right && right->number > left->number) ? right : left;
}

static bool has_tally(const struct expression *expression) {
    return expression->operation == TALLY ||
           (expression->operation > TALLY &&
            (has_tally(expression->left) || has_tally(expression->right)));
}

static const struct expression *tally_of(struct parser *parser, enum tally_kind kind,
                                         const struct expression *argument,
                                         const struct expression *target) {
    struct part *item = last_item(argument);
    if (!item || has_tally(argument) || (argument->is_word && kind < TALLY_COUNT)) {
        refuse(parser, parser->at, N_("this takes an item's name, as in sum(N) or sum(len(S))"));
        return constant(parser, 1);
    }
    bool is_lookup = target && target->operation != CONSTANT;
    struct tally *tally = add_tally(parser, is_lookup ? TALLY_LOOKUP : kind, item, parser->scope);
    tally->argument = argument->operation == VALUE ? NULL : argument;
    struct expression made = {TALLY, {0, LLONG_MAX}, .tally = tally};
    if (target) {
        made.left = with_decimals(parser, target, argument->decimals);
        made.nodes = made.left->nodes;
        tally->target = made.left->range.low;
    }
    for (char letter = ' '; target && !is_lookup && argument->is_word && letter <= '~'; letter++) {
        if (item->kind != PART_CHOICE && word_value((struct text){&letter, 1}) == tally->target) {
            tally->letter = letter;
        }
    }
    if (tally->letter && item->grid && !item->loop) {
        made.range.high =
            combine(MULTIPLY, item->grid->rows->range, item->grid->columns->range).high;
    }
    if (kind < TALLY_COUNT) {
        made.range =
            kind == TALLY_SUM ? combine(MULTIPLY, made.range, argument->range) : argument->range;
        made.decimals = argument->decimals;
    }
    return leaf(parser, made);
}

enum function { MIN, MAX, SUM, COUNT, LEN, ABS, PRIME, DISTINCT, DISJOINT, MOST_ARGUMENTS = 16 };
static const char *const FUNCTIONS[] = {"min", "max",   "sum",      "count",    "len",
                                        "abs", "prime", "distinct", "disjoint", NULL};

static const struct expression *folded(struct parser *parser, enum operation operation,
                                       const struct expression **arguments, size_t count) {
    const struct expression *all = arguments[0];
    for (size_t i = 1; i < count; i++) {
        all = operate(parser, operation, all, arguments[i]);
    }
    return all;
}

static const struct expression *no_repeats(struct parser *parser, enum function function,
                                           const struct expression **arguments, size_t count) {
    const struct expression *key =
        function == DISTINCT ? folded(parser, PAIR, arguments, count) : arguments[count - 1];
    const struct expression *repeats = tally_of(parser, TALLY_REPEATS, key, NULL);
    for (size_t i = 0; function == DISJOINT && i < count && parser_ok(parser); i++) {
        if (arguments[i]->operation == VALUE) {
            arguments[i]->part->feeds |= (uint64_t)1 << repeats->tally->number;
        } else {
            refuse(parser, parser->at,
                   N_("this takes an item's name, as in sum(N) or sum(len(S))"));
        }
    }
    return operate(parser, IS_EQUAL, repeats, constant(parser, 0));
}

/* NULL if the arguments do not suit the function. */
static const struct expression *called(struct parser *parser, enum function function,
                                       const struct expression **arguments, size_t count) {
    const struct expression *first = arguments[0];
    if (function >= DISTINCT) {
        return no_repeats(parser, function, arguments, count);
    }
    if (function <= MAX) {
        return count == 1 ? tally_of(parser, function == MIN ? TALLY_MIN : TALLY_MAX, first, NULL)
                          : folded(parser, function == MIN ? LESSER : GREATER, arguments, count);
    }
    if (count != (function == COUNT ? 2 : 1)) {
        return NULL;
    }
    switch (function) {
    case SUM:
        return tally_of(parser, TALLY_SUM, first, NULL);
    case COUNT:
        return tally_of(parser, TALLY_COUNT, first, arguments[1]);
    case LEN:
        return first->operation == VALUE && first->part->kind == PART_WORD
                   ? leaf(parser,
                          (struct expression){LENGTH, first->part->range, first->part, .nodes = 0})
                   : NULL;
    case ABS:
        return operate(parser, GREATER, first,
                       operate(parser, SUBTRACT, constant(parser, 0), first));
    default:
        if (first->range.high > GREATEST_PRIME) {
            refuse(parser, parser->at, N_("`prime` takes numbers up to 10^12"));
        }
        return operate(parser, IS_PRIME, parser_ok(parser) ? first : constant(parser, 1),
                       constant(parser, 0));
    }
}

/* The array, if any, that is named outside a tally, and so has no one value. */
static const struct part *bare_array(const struct parser *parser,
                                     const struct expression *expression) {
    const struct part *item = last_item(expression);
    return item && item->parent->is_array && item->parent != parser->open ? item : NULL;
}

static const struct expression *parse_call(struct parser *parser, enum function function) {
    const struct parser outer = *parser;
    parser->allows_spaces = parser->is_in_list = true;
    parser->takes_arrays |=
        function != MIN && function != MAX && (function < LEN || function > PRIME);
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
        refuse_expecting(parser, "`)`");
    } else if (nodes > MOST_NODES / 2) {
        refuse(parser, parser->at, N_("this expression is too long; split it up"));
    }
    parser->allows_spaces = outer.allows_spaces;
    parser->is_in_list = outer.is_in_list;
    parser->takes_arrays = outer.takes_arrays;
    const struct expression *made =
        parser_ok(parser) ? called(parser, function, arguments, count) : NULL;
    if (!made || (!outer.takes_arrays && bare_array(parser, made))) {
        refuse(parser, outer.at,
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
            refuse(parser, name.bytes,
                   N_("%s has many values; use sum(A), min(A), max(A) or count(A, 1)"),
                   quote(name.bytes, name.length).text);
        }
        return value;
    }
    if (loop && same_text(name, text_of("i"))) {
        long long most = loop->count ? greater(loop->count->range.high, 1) : LLONG_MAX;
        return leaf(parser, (struct expression){POSITION, {1, most}, loop, .nodes = 0});
    }
    if (*parser->at == '(') {
        refuse(parser, name.bytes,
               N_("no function is called %s; there are min, max, sum, count, len, abs, prime, "
                  "distinct and disjoint"),
               quote(name.bytes, name.length).text);
    }
    refuse_unknown_name(parser, name);
    return constant(parser, 1);
}

const struct expression *parse_term(struct parser *parser) {
    take(parser, "");
    if (is_digit(*parser->at)) {
        return parse_numeral(parser);
    }
    if (*parser->at == '"' || *parser->at == '\'') {
        long long value = word_value(take_quoted(parser));
        return leaf(parser, (struct expression){CONSTANT, just(value), .is_word = true});
    }
    struct text name = name_ahead(parser);
    if (name.length == 0) {
        refuse_expecting(parser, *parser->at == '|' ? N_("len(S) for a length, or abs(X)")
                                                    : N_("a number or an earlier item's name"));
        return constant(parser, 1);
    }
    parser->at += name.length;
    for (enum function function = MIN; FUNCTIONS[function]; function++) {
        if (same_text(name, text_of(FUNCTIONS[function])) && take(parser, "(")) {
            return parse_call(parser, function);
        }
    }
    return parse_name(parser, name);
}
