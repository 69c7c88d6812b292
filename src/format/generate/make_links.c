/* Numbers that a shape ties to others: the two of a pair, the weights of a hard graph, and the
 * vertices that its questions name. */
#include "format/generate/generator.h"

static bool closes_pair(const struct generator *generator, const struct part *item) {
    return opens_pair(generator->walk.description->parts[item->number - 1]);
}

/* The first half of a loop links 1 2, 2 3, 3 4 and so on, or 8 9, 7 8, 6 7 going down. Whichever
 * way a union-find picks its roots, by place or by label, one of the two leaves the first link
 * deepest, and the second half repeats that link. Other items are the least in the first half,
 * since the first command is mostly the one that builds. */
static long long chained_value(struct generator *generator, const struct part *item,
                               struct range bounds) {
    const struct slot *loop = &generator->walk.slots[item->loop->number];
    const bool is_building = loop->value < (loop->length + 1) / 2;
    const bool is_second = closes_pair(generator, item);
    if (!is_second && !opens_pair(item)) {
        return above(bounds.low, is_building ? 0 : choose(generator, width_of(bounds)));
    }
    if (is_second) {
        return clamped(
            plus(generator->walk.slots[generator->walk.description->parts[item->number - 1]->slot]
                     .value,
                 1),
            bounds);
    }
    const uint64_t link =
        is_building && (uint64_t)loop->value < width_of(bounds) ? (uint64_t)loop->value : 0;
    const bool is_up = generator->options.strategy.link == LINK_CHAINED_UP || is_single(bounds);
    return above(bounds.low, is_up ? link : width_of(bounds) - 1 - link);
}

/* Every other number repeats the one before it, or the one before that. */
static bool is_aligned(const struct generator *generator, struct range bounds, long long *value) {
    const size_t distance = generator->shared.place / 2 % 3 == 0 ? 1 : 2;
    *value = generator->recent[(generator->recent_count - distance) % RECENT_VALUES];
    return generator->recent_count >= distance &&
           generator->recent_count % 2 == generator->shared.place % 2 &&
           *value == clamped(*value, bounds);
}

/* As in S:1..N or S:0..N-1, where N counts a graph's vertices. */
static bool names_vertex(const struct part *item) {
    if (!item || item->kind != PART_NUMBER || item->parent->is_array) {
        return false;
    }
    const struct expression *high =
        item->high->operation == SUBTRACT ? item->high->left : item->high;
    return high->operation == VALUE && high->part->counts_vertices;
}

/* A hard graph leads from its first vertex to its last. Of two that are named, the second is the
 * goal; one alone is the start if it comes before the edges. */
static bool names_goal(const struct generator *generator, const struct part *item) {
    return names_vertex(generator->walk.description->parts[item->number - 1]) ||
           (generator->has_graph && !names_vertex(item->next));
}

static uint64_t fraction_of(uint64_t whole, uint64_t part, uint64_t parts) {
    return whole / parts * part + whole % parts * part / parts;
}

bool draw_linked(struct generator *generator, const struct part *item, struct range bounds,
                 long long *value) {
    const struct strategy *strategy = &generator->options.strategy;
    const bool is_listed = item->loop && !item->parent->is_array;
    if (item->loop && item->loop->graph && generator->weight != FREE_WEIGHT) {
        *value = above(bounds.low, fraction_of(width_of(bounds), generator->weight - LEAST_WEIGHT,
                                               GREATEST_WEIGHT - LEAST_WEIGHT));
    } else if (strategy->topology >= TOPOLOGY_LONG_PATH && names_vertex(item)) {
        *value = names_goal(generator, item) ? bounds.high : bounds.low;
    } else if (strategy->sizing == SIZES_ONE_FULL_CASE && item->is_referenced &&
               !opens_pair(item)) {
        /* It bounds later numbers, as N does in A:1..N, and they need room to differ. */
        *value = clamped(times(generator->size, 10), bounds);
    } else if (is_chained(strategy) && is_listed) {
        *value = chained_value(generator, item, bounds);
    } else if (strategy->link == LINK_WIDE && is_listed &&
               (opens_pair(item) || closes_pair(generator, item))) {
        const struct slot *loop = &generator->walk.slots[item->loop->number];
        const uint64_t inset =
            fraction_of(width_of(bounds) / 16, (uint64_t)loop->value, (uint64_t)loop->length);
        *value = above(bounds.low, closes_pair(generator, item) ? width_of(bounds) - inset : inset);
    } else {
        return strategy->link == LINK_ALIGNED && item->kind == PART_NUMBER &&
               is_aligned(generator, bounds, value);
    }
    return true;
}
