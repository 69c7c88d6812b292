/* Evaluates expressions. Where some of an input is yet to be made, the result is a range that holds
 * whatever may come of it, so a choice after which a condition's range is just 0 is a dead end. */
#include "format/check/walk.h"
#include "format/parse/numeral.h"
#include "memory/must.h"

static struct lookahead before(const struct lookahead *lookahead, const struct part *part) {
    struct lookahead earlier = *lookahead;
    earlier.known = part->number < lookahead->known ? part->number : lookahead->known;
    return earlier;
}

static struct range item_range(struct walk *walk, const struct expression *expression,
                               const struct lookahead *lookahead) {
    const struct part *item = expression->part;
    const struct slot *slot = &walk->slots[item->slot];
    bool is_length = expression->operation == LENGTH;
    bool is_bounded = is_length || item->kind == PART_NUMBER;
    if (item->number < lookahead->known && !(item == lookahead->at && lookahead->is_choosing)) {
        return just(is_length ? slot->length : slot->value);
    }
    if (item->number < lookahead->known) {
        return is_bounded || item->kind == PART_CHOICE ? lookahead->candidates : expression->range;
    }
    if (!is_bounded || lookahead->is_nested || item->slot != item->number) {
        return expression->range;
    }
    struct lookahead nested = *lookahead;
    nested.is_nested = true;
    long long low = estimate(walk, item->low, &nested).low;
    return (struct range){low, greater(low, estimate(walk, item->high, &nested).high)};
}

struct range estimate_repetitions(struct walk *walk, const struct part *part,
                                  const struct lookahead *lookahead) {
    switch (part->kind) {
    case PART_REPEAT:
        return combine(GREATER, estimate(walk, part->count, lookahead), just(0));
    case PART_UNTIL:
        return (struct range){1, LLONG_MAX};
    case PART_EITHER:
        return (struct range){0, 1};
    default:
        return just(1);
    }
}

/* How often `item` comes in each repetition of `loop` that has yet to begin. */
static struct range repetitions_within(struct walk *walk, const struct part *item,
                                       const struct part *loop, const struct lookahead *lookahead) {
    struct lookahead earlier = before(lookahead, loop);
    struct range repetitions = just(1);
    for (const struct part *part = item->parent; part != loop; part = part->parent) {
        repetitions = combine(MULTIPLY, repetitions, estimate_repetitions(walk, part, &earlier));
    }
    return repetitions;
}

/* How many more values the aggregate takes in before the condition is met. `*outermost` becomes the
 * widest loop that they come from. */
static struct range repetitions_left(struct walk *walk, const struct aggregate *aggregate,
                                     const struct lookahead *lookahead,
                                     const struct part **outermost) {
    struct lookahead nested = *lookahead;
    nested.is_nested = true;
    struct range repetitions = just(aggregate->item->number > lookahead->at->number);
    *outermost = aggregate->item;
    for (const struct part *part = aggregate->item->parent; part; part = part->parent) {
        bool is_last = lookahead->is_last_time && !aggregate->scope;
        if (is_inside(lookahead->place, part) && !is_last) {
            break;
        }
        if (is_loop(part) && is_inside(lookahead->at, part)) {
            const struct slot *slot = &walk->slots[part->number];
            struct range each = repetitions_within(walk, aggregate->item, part, &nested);
            repetitions = combine(ADD, repetitions,
                                  combine(MULTIPLY, each, just(slot->length - slot->value - 1)));
        } else if (!is_inside(lookahead->at, part) && repetitions.high != 0) {
            repetitions = combine(MULTIPLY, repetitions, estimate_repetitions(walk, part, &nested));
        }
        *outermost = is_loop(part) ? part : *outermost;
    }
    return repetitions;
}

/* What one value adds to an aggregate. */
static struct range contribution(struct walk *walk, const struct aggregate *aggregate,
                                 struct part *item, const struct lookahead *lookahead) {
    struct expression own = {VALUE, item->kind <= PART_CHOICE ? item->range : ANY_NUMBER,
                             .part = item};
    struct range value =
        estimate(walk, aggregate->argument ? aggregate->argument : &own, lookahead);
    if (aggregate->kind == AGGREGATE_DIFFERENT && (aggregate->argument || !item->letters)) {
        const struct hash_table *seen = &walk->accumulators[aggregate->number].counts;
        const bool is_known =
            is_single(value) && item == lookahead->at && item->number < lookahead->known;
        return is_known ? just(hash_table_get(seen, value.low) == 0) : (struct range){0, 1};
    }
    if (aggregate->kind != AGGREGATE_COUNT && aggregate->kind != AGGREGATE_DIFFERENT) {
        return value;
    }
    if (aggregate->letter || aggregate->kind == AGGREGATE_DIFFERENT) {
        return (struct range){0, item->kind == PART_WORD ? item->range.high : LLONG_MAX};
    }
    return combine(IS_EQUAL, value, just(aggregate->target));
}

long long index_of_cell(struct walk *walk, const struct aggregate *cells,
                        const struct lookahead *lookahead) {
    const struct grid_rules *rules = grid_rules_of(cells->item);
    const struct range row = estimate(walk, cells->call->left, lookahead);
    const struct range column = estimate(walk, cells->call->right, lookahead);
    const long long columns = evaluate(walk, rules->columns);
    const bool is_cell = is_single(row) && is_single(column) && row.low >= 1 &&
                         row.low <= evaluate(walk, rules->rows) && column.low >= 1 &&
                         column.low <= columns;
    return is_cell ? plus(times(row.low - 1, columns), column.low - 1) : -1;
}

/* A cell outside the grid is equal to nothing that a grid holds. */
static struct range cell_range(struct walk *walk, const struct aggregate *cells,
                               const struct lookahead *lookahead) {
    const struct accumulator *own = &walk->accumulators[cells->number];
    const bool is_choosing = lookahead->at == cells->item && lookahead->is_choosing;
    if (cells->item->number >= lookahead->known ||
        !is_single(estimate(walk, cells->call->left, lookahead)) ||
        !is_single(estimate(walk, cells->call->right, lookahead))) {
        return ANY_NUMBER;
    }
    const long long index = index_of_cell(walk, cells, lookahead);
    if (index >= (long long)own->value_count) {
        return is_choosing && index == (long long)own->value_count ? lookahead->candidates
                                                                   : ANY_NUMBER;
    }
    const long long value = index >= 0 ? own->values[index] : LLONG_MIN;
    const char letter = (char)value;
    return just(index >= 0 && cells->item->letters ? word_value((struct text){&letter, 1}) : value);
}

static struct range reach_range(struct walk *walk, const struct aggregate *edges,
                                const struct lookahead *lookahead) {
    struct accumulator *own = &walk->accumulators[edges->number];
    const struct part *loop = edges->item->loop;
    const struct range from = estimate(walk, edges->call->left, lookahead);
    const struct range to = estimate(walk, edges->call->right, lookahead);
    if (loop->last >= lookahead->known || !is_single(from) || !is_single(to)) {
        return edges->call->range;
    }
    const long long first = !loop->graph->is_from_zero;
    const long long vertices = evaluate(walk, loop->graph->vertices);
    if (lesser(from.low, to.low) < first || greater(from.low, to.low) - first >= vertices) {
        return just(0);
    }
    if (!own->search.queue) {
        struct edge *all = must_take(&own->search.arena, own->value_count, sizeof *all);
        for (size_t i = 0; i < own->value_count; i++) {
            all[i] = (struct edge){(uint32_t)(own->values[i] / EDGE_BASE - first),
                                   (uint32_t)(own->values[i] % EDGE_BASE - first)};
        }
        search_open(&own->search, loop->graph->is_one_way, (size_t)vertices, all, own->value_count);
    }
    const uint32_t round = own->search.round;
    const bool reaches = search_reaches(
        &own->search, (struct edge){(uint32_t)(from.low - first), (uint32_t)(to.low - first)});
    walk->work += own->search.round != round ? own->search.reached : 0;
    return just(reaches);
}

static struct range aggregate_range(struct walk *walk, const struct expression *expression,
                                    const struct lookahead *lookahead) {
    const struct aggregate *aggregate = expression->aggregate;
    const struct accumulator *own = &walk->accumulators[aggregate->number];
    const struct part *at = lookahead->at;
    if (aggregate->call) {
        return (aggregate->kind == AGGREGATE_CELLS ? cell_range : reach_range)(walk, aggregate,
                                                                               lookahead);
    }
    if (aggregate->kind == AGGREGATE_LOOKUP) {
        struct range wanted = estimate(walk, expression->left, lookahead);
        bool is_known = is_single(wanted) && (!at || at->number > aggregate->item->number);
        return is_known ? just((long long)hash_table_get(&own->counts, wanted.low))
                        : expression->range;
    }
    struct range total = just(own->total);
    if (!at || lookahead->is_nested) {
        return lookahead->is_nested ? expression->range : total;
    }
    total = aggregate->scope && at->number < aggregate->scope->number
                ? just(initial_total(aggregate))
                : total;
    bool is_fed = lookahead->is_choosing && at->feeds >> aggregate->number & 1;
    struct part *fed_by = walk->description->parts[at->number];
    struct range now = is_fed ? contribution(walk, aggregate, fed_by, lookahead) : ANY_NUMBER;
    if (aggregate->kind == AGGREGATE_REPEATS) {
        return (struct range){total.low + (is_single(now) && hash_table_get(&own->counts, now.low)),
                              LLONG_MAX};
    }
    const struct part *outermost = NULL;
    struct range repetitions = repetitions_left(walk, aggregate, lookahead, &outermost);
    struct lookahead earlier = before(lookahead, outermost);
    struct range later = contribution(walk, aggregate, aggregate->item, &earlier);
    if (aggregate->kind != AGGREGATE_MAX && aggregate->kind != AGGREGATE_MIN) {
        total = is_fed ? combine(ADD, total, now) : total;
        return combine(ADD, total, combine(MULTIPLY, repetitions, later));
    }
    enum operation extreme = aggregate->kind == AGGREGATE_MAX ? GREATER : LESSER;
    total = is_fed ? combine(extreme, total, now) : total;
    later = repetitions.high != 0 ? combine(extreme, total, later) : total;
    return (struct range){lesser(total.low, later.low), greater(total.high, later.high)};
}

struct range estimate(struct walk *walk, const struct expression *expression,
                      const struct lookahead *lookahead) {
    walk->work++;
    switch (expression->operation) {
    case CONSTANT:
        return expression->range;
    case VALUE:
    case LENGTH:
        return item_range(walk, expression, lookahead);
    case POSITION:
        return expression->part->number < lookahead->known
                   ? just(walk->slots[expression->part->number].value + 1)
                   : expression->range;
    case ANSWER:
        return walk->answer;
    case AGGREGATE:
        return aggregate_range(walk, expression, lookahead);
    default:
        break;
    }
    struct range left = estimate(walk, expression->left, lookahead);
    if (expression->operation == IS_PRIME && is_single(left)) {
        /* About what trial division takes, on average. */
        for (long long root = 16; root < left.low / root / 256; root *= 2) {
            walk->work += (size_t)root;
        }
    }
    return combine(expression->operation, left, estimate(walk, expression->right, lookahead));
}
