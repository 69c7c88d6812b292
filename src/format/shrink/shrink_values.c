/* Edits that bring numbers nearer to zero, and choices nearer to the first: together, so that ties,
 * order and differences survive, and then alone. */
#include "format/shrink/shrinker.h"
#include "memory/must.h"

#include <stdlib.h>

enum { FEW_VALUES = 8 };

/* The values of one item, or of all. */
struct group {
    struct node **nodes;
    size_t count;
};

static long long simplest_for(const struct node *node) {
    return node->part->kind == PART_NUMBER ? clamped(0, node->part->range) : 0;
}

static struct group group_of(struct shrinker *shrinker, const struct part *item,
                             struct node **room) {
    struct group group = {room, 0};
    for (struct node *node = shrinker->tree.nodes;
         node != shrinker->tree.nodes + shrinker->tree.count; node++) {
        if ((item ? node->part == item : node->part->kind <= PART_CHOICE) && !node->part->is_size) {
            group.nodes[group.count++] = node;
        }
    }
    return group;
}

static int by_value(const void *one, const void *other) {
    long long first = (*(struct node *const *)one)->value;
    long long second = (*(struct node *const *)other)->value;
    return (first > second) - (first < second);
}

/* Keeps order, ties and signs, and closes the gaps. */
static void pack(struct group group) {
    qsort(group.nodes, group.count, sizeof(struct node *), by_value);
    for (long long sign = -1; sign <= 1; sign += 2) {
        long long before = 0;
        long long packed = 0;
        for (size_t i = 0; i < group.count; i++) {
            struct node *node = group.nodes[sign < 0 ? group.count - 1 - i : i];
            if (times(node->value, sign) > 0) {
                packed = node->value != before ? packed + sign : packed;
                packed = node->part->kind == PART_NUMBER && before == 0
                             ? clamped(packed, node->part->range)
                             : packed;
                before = node->value;
                node->value = node->part->kind == PART_NUMBER ? packed : node->value;
            }
        }
    }
}

/* A long number keeps one digit, then two or three, rounded either way, or loses its last. */
enum { ROUNDINGS = 7 };
static long long rounded(long long value, size_t way) {
    if (value > -LEAST_LONG_NUMBER && value < LEAST_LONG_NUMBER) {
        return value;
    }
    if (way == 0) {
        return value / 10;
    }
    long long unit = 1;
    while (value / unit >= 10 || value / unit <= -10) {
        unit *= 10;
    }
    unit /= power(10, (long long)(way - 1) / 2);
    const long long rest = value % unit;
    return plus(value - rest, way % 2 == 1 || rest == 0 ? 0 : rest < 0 ? -unit : unit);
}

static bool offer_rounding(struct shrinker *shrinker, struct group group) {
    bool has_long = false;
    for (size_t i = 0; i < group.count; i++) {
        has_long |= rounded(group.nodes[i]->value, 0) != group.nodes[i]->value;
    }
    size_t way = 0;
    if (!has_long || !shrink_among(shrinker, ROUNDINGS, &way)) {
        return false;
    }
    for (size_t i = 0; i < group.count; i++) {
        struct node *node = group.nodes[i];
        node->value = node->part->kind == PART_NUMBER ? rounded(node->value, way) : node->value;
    }
    return true;
}

static bool offer_together(struct shrinker *shrinker, struct group group) {
    static const long long DIVISORS[] = {1000000, 1000, 10, 2};
    size_t picked = 0;
    if (group.count < 2) {
        return false;
    }
    if (shrink_once(shrinker)) {
        pack(group);
        return true;
    }
    if (offer_rounding(shrinker, group)) {
        return true;
    }
    long long least = LLONG_MAX;
    for (size_t i = 0; i < group.count; i++) {
        long long excess = group.nodes[i]->value - simplest_for(group.nodes[i]);
        least = excess > 0 ? lesser(least, excess) : least;
    }
    long long left = least;
    bool is_divided = shrink_among(shrinker, COUNT_OF(DIVISORS), &picked);
    if (!is_divided && (least == LLONG_MAX || !shrink_number(shrinker, &left, 0))) {
        return false;
    }
    for (size_t i = 0; i < group.count; i++) {
        struct node *node = group.nodes[i];
        node->value -= !is_divided && node->value > simplest_for(node) ? least - left : 0;
        node->value /= is_divided && node->part->kind == PART_NUMBER ? DIVISORS[picked] : 1;
    }
    return true;
}

static bool offer_spans(struct shrinker *shrinker, struct group group) {
    size_t count = 0;
    for (size_t i = 0; i < group.count; i++) {
        group.nodes[count] = group.nodes[i];
        count += group.nodes[i]->value != simplest_for(group.nodes[i]);
    }
    struct span span = {0, count};
    if (count < 2 || !(shrink_once(shrinker) || shrink_span(shrinker, count, &span))) {
        return false;
    }
    for (size_t i = span.first; i < span.first + span.count; i++) {
        group.nodes[i]->value = simplest_for(group.nodes[i]);
    }
    return true;
}

/* All that are equal move as one. What stood at the new value may take the old, as when two
 * vertices exchange their labels. */
static bool offer_equals(struct shrinker *shrinker, struct group group) {
    SCOPED(hash_table) all = {0};
    SCOPED(hash_table) seen = {0};
    for (size_t i = 0; i < group.count; i++) {
        ++*hash_table_at(&all, group.nodes[i]->value);
    }
    long long old = 0;
    long long moved = 0;
    bool is_picked = false;
    bool is_exchange = false;
    for (size_t i = 0; i < group.count && !is_picked; i++) {
        old = moved = group.nodes[i]->value;
        const long long simplest = simplest_for(group.nodes[i]);
        if ((*hash_table_at(&seen, old))++ == 0 && old != simplest) {
            is_picked = hash_table_get(&all, old) > 1 && shrink_number(shrinker, &moved, simplest);
            is_exchange = !is_picked && old > 0 && hash_table_get(&all, old - 1) != 0 &&
                          shrink_once(shrinker);
            moved -= is_exchange;
            is_picked |= is_exchange;
        }
    }
    for (size_t i = 0; i < group.count && is_picked; i++) {
        struct node *node = group.nodes[i];
        bool is_number = node->part->kind == PART_NUMBER;
        if (node->value == old || (is_exchange && node->value == moved)) {
            node->value = !is_number ? node->value : node->value == old ? moved : old;
        }
    }
    return is_picked;
}

/* Digits matter in many problems, so one may also lose a digit or have it lowered. */
static bool offer_digits(struct shrinker *shrinker, struct node *node) {
    for (long long unit = 1; node->value >= 10 && unit <= node->value; unit *= 10) {
        const long long digit = node->value / unit % 10;
        const long long edits[] = {node->value / unit / 10 * unit + node->value % unit,
                                   node->value - digit * unit, node->value - (digit != 0) * unit};
        size_t picked = 0;
        if (shrink_among(shrinker, COUNT_OF(edits), &picked)) {
            node->value = edits[picked];
            return true;
        }
        if (unit > LLONG_MAX / 10) {
            break;
        }
    }
    return false;
}

/* A huge value mostly fails for being just past some power of two, and halving is slow to say so.
 */
static bool offer_power(struct shrinker *shrinker, struct node *node) {
    static const int EXPONENTS[] = {0, 31, 32, 53};
    for (size_t i = 0; i < COUNT_OF(EXPONENTS) && node->value > INT32_MAX; i++) {
        size_t picked = 0;
        if (shrink_among(shrinker, 2, &picked)) {
            node->value = power(2, EXPONENTS[i]) + (long long)picked;
            return true;
        }
    }
    return false;
}

static bool offer_alone(struct shrinker *shrinker, struct group group) {
    for (size_t i = 0; i < group.count; i++) {
        struct node *node = group.nodes[i];
        if (offer_power(shrinker, node) || offer_rounding(shrinker, (struct group){&node, 1}) ||
            (group.count <= FEW_VALUES && offer_digits(shrinker, node)) ||
            shrink_number(shrinker, &node->value, simplest_for(node))) {
            return true;
        }
        if (node->value < 0 && node->part->range.high > 0 && shrink_once(shrinker)) {
            node->value = minus(0, node->value);
            return true;
        }
    }
    return false;
}

/* Two neighbours keep their difference or their sum, or change places. */
static bool offer_pairs(struct shrinker *shrinker, struct group group) {
    for (size_t i = 1; i < group.count; i++) {
        struct node *one = group.nodes[i - 1];
        struct node *other = group.nodes[i];
        const long long old = one->value;
        if (one->part->kind != PART_NUMBER || other->part->kind != PART_NUMBER) {
            continue;
        }
        for (long long sign = 1; sign >= -1; sign -= 2) {
            if (shrink_number(shrinker, &one->value, simplest_for(one))) {
                other->value = plus(other->value, times(sign, one->value - old));
                return true;
            }
        }
        if (old > other->value && shrink_once(shrinker)) {
            one->value = other->value;
            other->value = old;
            return true;
        }
    }
    return false;
}

bool offer_values(struct shrinker *shrinker) {
    static const struct {
        bool (*offer)(struct shrinker *, struct group);
        bool is_for_all;
        bool is_for_each;
    } OFFERS[] = {{offer_together, true, true},
                  {offer_spans, false, true},
                  {offer_equals, true, false},
                  {offer_alone, true, false},
                  {offer_pairs, true, true}};
    struct node **room = must_take(&shrinker->arena, shrinker->tree.count, sizeof(struct node *));
    for (size_t i = 0; i < COUNT_OF(OFFERS); i++) {
        if (OFFERS[i].is_for_all && OFFERS[i].offer(shrinker, group_of(shrinker, NULL, room))) {
            return true;
        }
        for (size_t number = 0; OFFERS[i].is_for_each && number < shrinker->description->part_count;
             number++) {
            const struct part *item = shrinker->description->parts[number];
            if (item->kind <= PART_CHOICE && item->loop &&
                OFFERS[i].offer(shrinker, group_of(shrinker, item, room))) {
                return true;
            }
        }
    }
    return false;
}
