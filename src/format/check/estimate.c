/* Evaluates expressions. Where some of an input is yet to be made, the result is a range that holds
 * whatever may come of it, so a choice after which a condition's range is just 0 is a dead end. */
#include "format/check/walk.h"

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
    if (aggregate->kind != AGGREGATE_COUNT) {
        return value;
    }
    if (aggregate->letter) {
        return (struct range){0, item->kind == PART_WORD ? item->range.high : LLONG_MAX};
    }
    return combine(IS_EQUAL, value, just(aggregate->target));
}

static struct range aggregate_range(struct walk *walk, const struct expression *expression,
                                    const struct lookahead *lookahead) {
    const struct aggregate *aggregate = expression->aggregate;
    const struct accumulator *own = &walk->accumulators[aggregate->number];
    const struct part *at = lookahead->at;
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
    if (aggregate->kind == AGGREGATE_SUM || aggregate->kind == AGGREGATE_COUNT) {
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
