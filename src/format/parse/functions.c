/* The functions of the language: min, max, sum, count and the rest. */
#include "format/parse/numeral.h"
#include "format/parse/parser.h"
#include "memory/must.h"

static const long long GREATEST_PRIME = 1000000000000;
static const long long MOST_SEARCH_STEPS = 1000000000; /* of all the searches of one reaches() */

const struct expression *value_of(struct parser *parser, struct part *item) {
    bool is_word = item->kind > PART_CHOICE || width_of(item->range) == UINT64_MAX;
    is_word &= item->kind != PART_NUMBER;
    return leaf(parser, (struct expression){VALUE, is_word ? ANY_NUMBER : item->range, item,
                                            .decimals = item->decimals, .is_word = is_word});
}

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

/* A call that looks its two arguments up in what the aggregate keeps. */
static const struct expression *look_up(struct parser *parser, struct aggregate *aggregate,
                                        struct expression made,
                                        const struct expression **arguments) {
    made.operation = AGGREGATE;
    made.aggregate = aggregate;
    made.left = arguments[0];
    made.right = arguments[1];
    made.nodes = made.left->nodes + made.right->nodes;
    for (size_t i = 0; i < 2; i++) {
        const struct part *item = last_item(arguments[i]);
        if (item && item->number > aggregate->item->number && item->parent->kind == PART_LINE) {
            item->parent->is_retried = true;
        }
    }
    return aggregate->call = leaf(parser, made);
}

static const struct expression *cell_at(struct parser *parser,
                                        const struct expression **arguments) {
    struct part *cell = find_name(parser, text_of("grid"));
    if (!cell || !grid_rules_of(cell)) {
        parse_error(parser, parser->at, N_("cell(row, column) comes after a grid"));
        return NULL;
    }
    struct aggregate *cells =
        add_aggregate(parser, AGGREGATE_CELLS, cell, cell->table ? cell->loop->loop : NULL);
    return look_up(parser, cells,
                   (struct expression){
                       .range = ANY_NUMBER, .decimals = cell->decimals, .is_word = !cell->table},
                   arguments);
}

static const struct expression *reaches(struct parser *parser,
                                        const struct expression **arguments) {
    struct part *loop = parser->last_graph;
    if (!loop) {
        parse_error(parser, parser->at, N_("reaches(from, to) comes after a graph or a tree"));
        return NULL;
    }
    /* Along one-way edges, each new start takes a search of its own. */
    long long steps =
        loop->graph->is_one_way && !is_single(arguments[0]->range) ? loop->count->range.high : 0;
    const struct part *start = last_item(arguments[0]);
    for (const struct part *outer = start ? start->loop : parser->open->loop;
         outer && !is_inside(loop, outer); outer = outer->loop) {
        steps = times(steps, outer->count ? outer->count->range.high : 1000);
    }
    if (steps > MOST_SEARCH_STEPS) {
        parse_error(parser, parser->at,
                    N_("searching from so many starts would take too long; leave this guarantee to "
                       "the reference"));
    }
    struct part *from = loop->first->first;
    struct aggregate *edges = add_aggregate(parser, AGGREGATE_EDGES, from->next, loop);
    edges->argument = operate(
        parser, ADD, operate(parser, MULTIPLY, value_of(parser, from), constant(parser, EDGE_BASE)),
        value_of(parser, from->next));
    return operate(parser, IS_EQUAL,
                   look_up(parser, edges, (struct expression){.range = {0, 1}}, arguments),
                   constant(parser, 1));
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
    const bool is_look_up = function == CELL || function == REACHES;
    if (count != (function == COUNT || is_look_up ? 2 : 1) ||
        (is_look_up && (first->is_word || arguments[1]->is_word ||
                        first->decimals + arguments[1]->decimals != 0))) {
        return NULL;
    }
    switch (function) {
    case SUM:
        return aggregate_of(parser, AGGREGATE_SUM, first, NULL);
    case COUNT:
        return aggregate_of(parser, AGGREGATE_COUNT, first, arguments[1]);
    case DIFFERENT:
        return aggregate_of(parser, AGGREGATE_DIFFERENT, first, NULL);
    case CELL:
        return cell_at(parser, arguments);
    case REACHES:
        return reaches(parser, arguments);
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
