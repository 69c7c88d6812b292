/* Evaluates expressions. Where some of an input is yet to be made, the result is a range that holds
 * whatever may come of it, so a choice after which a condition's range is just 0 is a dead end. */
#include "format/walk.h"

static struct outlook before(const struct outlook *outlook, const struct part *part) {
    struct outlook earlier = *outlook;
    earlier.known = part->number < outlook->known ? part->number : outlook->known;
    return earlier;
}

static struct range item_range(struct walk *walk, const struct expression *expression,
                               const struct outlook *outlook) {
    const struct part *item = expression->part;
    const struct slot *slot = &walk->slots[item->slot];
    bool is_length = expression->operation == LENGTH;
    bool is_bounded = is_length || item->kind == PART_NUMBER;
    if (item->number < outlook->known && !(item == outlook->at && outlook->is_choosing)) {
        return just(is_length ? slot->length : slot->value);
    }
    if (item->number < outlook->known) {
        return is_bounded || item->kind == PART_CHOICE ? outlook->candidates : expression->range;
    }
    if (!is_bounded || outlook->is_nested || item->slot != item->number) {
        return expression->range;
    }
    struct outlook nested = *outlook;
    nested.is_nested = true;
    long long low = estimate(walk, item->low, &nested).low;
    return (struct range){low, greater(low, estimate(walk, item->high, &nested).high)};
}

struct range estimate_turns(struct walk *walk, const struct part *part,
                            const struct outlook *outlook) {
    switch (part->kind) {
    case PART_REPEAT:
        return combine(GREATER, estimate(walk, part->count, outlook), just(0));
    case PART_UNTIL:
        return (struct range){1, LLONG_MAX};
    case PART_EITHER:
        return (struct range){0, 1};
    default:
        return just(1);
    }
}

/* How often `item` comes in each repetition of `loop` that has yet to begin. */
static struct range turns_within(struct walk *walk, const struct part *item,
                                 const struct part *loop, const struct outlook *outlook) {
    struct outlook earlier = before(outlook, loop);
    struct range turns = just(1);
    for (const struct part *part = item->parent; part != loop; part = part->parent) {
        turns = combine(MULTIPLY, turns, estimate_turns(walk, part, &earlier));
    }
    return turns;
}

/* How many more values the tally takes in before the condition is met. `*outermost` becomes the
 * widest loop that they come from. */
static struct range turns_left(struct walk *walk, const struct tally *tally,
                               const struct outlook *outlook, const struct part **outermost) {
    struct outlook nested = *outlook;
    nested.is_nested = true;
    struct range turns = just(tally->item->number > outlook->at->number);
    *outermost = tally->item;
    for (const struct part *part = tally->item->parent; part; part = part->parent) {
        bool is_last = outlook->is_last_time && !tally->scope;
        if (is_inside(outlook->place, part) && !is_last) {
            break;
        }
        if (is_loop(part) && is_inside(outlook->at, part)) {
            const struct slot *slot = &walk->slots[part->number];
            struct range each = turns_within(walk, tally->item, part, &nested);
            turns =
                combine(ADD, turns, combine(MULTIPLY, each, just(slot->length - slot->value - 1)));
        } else if (!is_inside(outlook->at, part) && turns.high != 0) {
            turns = combine(MULTIPLY, turns, estimate_turns(walk, part, &nested));
        }
        *outermost = is_loop(part) ? part : *outermost;
    }
    return turns;
}

/* What one value adds to a tally. */
static struct range intake(struct walk *walk, const struct tally *tally, struct part *item,
                           const struct outlook *outlook) {
    struct expression own = {VALUE, item->kind <= PART_CHOICE ? item->range : ANY_NUMBER,
                             .part = item};
    struct range value = estimate(walk, tally->argument ? tally->argument : &own, outlook);
    if (tally->kind != TALLY_COUNT) {
        return value;
    }
    if (tally->letter) {
        return (struct range){0, item->kind == PART_WORD ? item->range.high : LLONG_MAX};
    }
    return combine(IS_EQUAL, value, just(tally->target));
}

static struct range tally_range(struct walk *walk, const struct expression *expression,
                                const struct outlook *outlook) {
    const struct tally *tally = expression->tally;
    const struct bag *bag = &walk->bags[tally->number];
    const struct part *at = outlook->at;
    if (tally->kind == TALLY_LOOKUP) {
        struct range wanted = estimate(walk, expression->left, outlook);
        bool is_known = is_single(wanted) && (!at || at->number > tally->item->number);
        return is_known ? just((long long)bag_count(bag, wanted.low)) : expression->range;
    }
    struct range total = just(walk->totals[tally->number]);
    if (!at || outlook->is_nested) {
        return outlook->is_nested ? expression->range : total;
    }
    total = tally->scope && at->number < tally->scope->number ? just(tally_start(tally)) : total;
    bool is_fed = outlook->is_choosing && at->feeds >> tally->number & 1;
    struct part *fed_by = walk->description->parts[at->number];
    struct range now = is_fed ? intake(walk, tally, fed_by, outlook) : ANY_NUMBER;
    if (tally->kind == TALLY_REPEATS) {
        return (struct range){total.low + (is_single(now) && bag_count(bag, now.low)), LLONG_MAX};
    }
    const struct part *outermost = NULL;
    struct range turns = turns_left(walk, tally, outlook, &outermost);
    struct outlook earlier = before(outlook, outermost);
    struct range later = intake(walk, tally, tally->item, &earlier);
    if (tally->kind == TALLY_SUM || tally->kind == TALLY_COUNT) {
        total = is_fed ? combine(ADD, total, now) : total;
        return combine(ADD, total, combine(MULTIPLY, turns, later));
    }
    enum operation extreme = tally->kind == TALLY_MAX ? GREATER : LESSER;
    total = is_fed ? combine(extreme, total, now) : total;
    later = turns.high != 0 ? combine(extreme, total, later) : total;
    return (struct range){lesser(total.low, later.low), greater(total.high, later.high)};
}

struct range estimate(struct walk *walk, const struct expression *expression,
                      const struct outlook *outlook) {
    walk->work++;
    switch (expression->operation) {
    case CONSTANT:
        return expression->range;
    case VALUE:
    case LENGTH:
        return item_range(walk, expression, outlook);
    case POSITION:
        return expression->part->number < outlook->known
                   ? just(walk->slots[expression->part->number].value + 1)
                   : expression->range;
    case TALLY:
        return tally_range(walk, expression, outlook);
    default:
        break;
    }
    struct range left = estimate(walk, expression->left, outlook);
    if (expression->operation == IS_PRIME && is_single(left)) {
        /* About what trial division takes, on average. */
        for (long long root = 16; root < left.low / root / 256; root *= 2) {
            walk->work += (size_t)root;
        }
    }
    return combine(expression->operation, left, estimate(walk, expression->right, outlook));
}
