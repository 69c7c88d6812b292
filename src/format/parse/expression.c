/* Builds expressions, folding constants and lining up the decimals of real numbers. */
#include "format/parse/parser.h"
#include "memory/must.h"

const struct expression *constant(struct parser *parser, long long value) {
    struct expression made = {CONSTANT, just(value), .nodes = 1};
    return must_copy(parser->arena, &made, 1, sizeof made);
}

static const struct expression *joined(struct parser *parser, enum operation operation,
                                       const struct expression *left,
                                       const struct expression *right, unsigned decimals) {
    struct expression made = {operation,
                              combine(operation, left->range, right->range),
                              .left = left,
                              .right = right,
                              .decimals = decimals,
                              .nodes = left->nodes + right->nodes + 1};
    if (left->operation == CONSTANT && right->operation == CONSTANT && !is_test(&made)) {
        made = (struct expression){CONSTANT, made.range, .decimals = decimals, .nodes = 1};
    }
    return must_copy(parser->arena, &made, 1, sizeof made);
}

const struct expression *with_decimals(struct parser *parser, const struct expression *expression,
                                       unsigned decimals) {
    if (decimals <= expression->decimals) {
        return expression;
    }
    const struct expression *scale = constant(parser, power(10, decimals - expression->decimals));
    return joined(parser, MULTIPLY, expression, scale, decimals);
}

const struct expression *operate(struct parser *parser, enum operation operation,
                                 const struct expression *left, const struct expression *right) {
    unsigned decimals = left->decimals > right->decimals ? left->decimals : right->decimals;
    if (operation == MULTIPLY) {
        return joined(parser, operation, left, right, left->decimals + right->decimals);
    }
    if (operation == DIVIDE || operation == POWER) {
        return joined(parser, operation, left, right, left->decimals);
    }
    left = with_decimals(parser, left, decimals);
    right = with_decimals(parser, right, decimals);
    return joined(parser, operation, left, right, operation >= PAIR ? 0 : decimals);
}

const struct expression *two_to_63(struct parser *parser) {
    struct expression made = {CONSTANT, just(LLONG_MAX), .nodes = 1, .is_two_to_63 = true};
    return must_copy(parser->arena, &made, 1, sizeof made);
}

const struct expression *leaf(struct parser *parser, struct expression made) {
    made.nodes += 1;
    return must_copy(parser->arena, &made, 1, sizeof made);
}

const struct expression *position_in(struct parser *parser, struct part *loop) {
    const long long most = loop->count ? greater(loop->count->range.high, 1) : LLONG_MAX;
    return leaf(parser, (struct expression){POSITION, {1, most}, loop, .nodes = 0});
}
