/* The functions of the language: min, max, sum, count and the rest. */
#include "format/parse/numeral.h"
#include "format/parse/parser.h"
#include "memory/must.h"

static const long long GREATEST_PRIME = 1000000000000;

struct part *last_item(const struct expression *expression) {
    if (expression->operation <= AGGREGATE) {
        bool is_item = expression->operation == VALUE || expression->operation == LENGTH;
        return is_item ? expression->part : NULL;
    }
    struct part *left = last_item(expression->left);
    struct part *right = last_item(expression->right);
    return !left || (right && right->number > left->number) ? right : left;
}

static bool has_aggregate(const struct expression *expression) {
    return expression->operation == AGGREGATE ||
           (expression->operation > AGGREGATE &&
            (has_aggregate(expression->left) || has_aggregate(expression->right)));
}

static const struct expression *aggregate_of(struct parser *parser, enum aggregate_kind kind,
                                             const struct expression *argument,
                                             const struct expression *target) {
    struct part *item = last_item(argument);
    if (!item || has_aggregate(argument) || (argument->is_word && kind < AGGREGATE_COUNT)) {
        parse_error(parser, parser->at,
                    N_("this takes an item's name, as in sum(N) or sum(len(S))"));
        return constant(parser, 1);
    }
    bool is_lookup = target && target->operation != CONSTANT;
    struct aggregate *aggregate =
        add_aggregate(parser, is_lookup ? AGGREGATE_LOOKUP : kind, item, parser->scope);
    aggregate->argument = argument->operation == VALUE ? NULL : argument;
    struct expression made = {AGGREGATE, {0, LLONG_MAX}, .aggregate = aggregate};
    if (target) {
        made.left = with_decimals(parser, target, argument->decimals);
        made.nodes = made.left->nodes;
        aggregate->target = made.left->range.low;
    }
    for (char letter = ' '; target && !is_lookup && argument->is_word && letter <= '~'; letter++) {
        if (item->kind != PART_CHOICE &&
            word_value((struct text){&letter, 1}) == aggregate->target) {
            aggregate->letter = letter;
        }
    }
    if (aggregate->letter && item->grid && !item->loop) {
        made.range.high =
            combine(MULTIPLY, item->grid->rows->range, item->grid->columns->range).high;
    }
    if (kind < AGGREGATE_COUNT) {
        made.range = kind == AGGREGATE_SUM ? combine(MULTIPLY, made.range, argument->range)
                                           : argument->range;
        made.decimals = argument->decimals;
    }
    return leaf(parser, made);
}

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
    const struct expression *repeats = aggregate_of(parser, AGGREGATE_REPEATS, key, NULL);
    for (size_t i = 0; function == DISJOINT && i < count && parser_ok(parser); i++) {
        if (arguments[i]->operation == VALUE) {
            arguments[i]->part->feeds |= (uint64_t)1 << repeats->aggregate->number;
        } else {
            parse_error(parser, parser->at,
                        N_("this takes an item's name, as in sum(N) or sum(len(S))"));
        }
    }
    return operate(parser, IS_EQUAL, repeats, constant(parser, 0));
}

const struct expression *apply_function(struct parser *parser, enum function function,
                                        const struct expression **arguments, size_t count) {
    const struct expression *first = arguments[0];
    if (function >= DISTINCT) {
        return no_repeats(parser, function, arguments, count);
    }
    if (function <= MAX) {
        return count == 1 ? aggregate_of(parser, function == MIN ? AGGREGATE_MIN : AGGREGATE_MAX,
                                         first, NULL)
                          : folded(parser, function == MIN ? LESSER : GREATER, arguments, count);
    }
    if (count != (function == COUNT ? 2 : 1)) {
        return NULL;
    }
    switch (function) {
    case SUM:
        return aggregate_of(parser, AGGREGATE_SUM, first, NULL);
    case COUNT:
        return aggregate_of(parser, AGGREGATE_COUNT, first, arguments[1]);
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
            parse_error(parser, parser->at, N_("`prime` takes numbers up to 10^12"));
        }
        return operate(parser, IS_PRIME, parser_ok(parser) ? first : constant(parser, 1),
                       constant(parser, 0));
    }
}
