/* Chooses the numbers that counts and lengths depend on. */
#include "format/cost.h"
#include "format/making.h"

enum { FEW_CASES = 3, MOST_OPEN_ENDED_CASES = 100, MOST_OPEN_ENDED_LINES = 1000 };

void begin_case(struct making *making) {
    making->sizes_chosen = 0;
    making->main_size = random_below(making->random, 2);
}

static bool fits_room(struct making *making, const struct part *item, long long value) {
    const struct outlook outlook = {item->number + 1, item, true,
                                    just(value),      item, .is_nested = false};
    long long cost = least_cost_after(&making->walk, item, &outlook);
    if (item->kind == PART_UNTIL) {
        const struct outlook ahead = {.known = item->number, .is_nested = true};
        cost = plus(cost, times(value, greater(cost_of(&making->walk, item, &ahead).low, 1)));
    }
    cost = plus(cost, item->kind == PART_WORD ? value : 0);
    return cost <= minus(making->end, (long long)making->out->length);
}

/* The greatest that leaves room for the least of what follows. */
static long long within_room(struct making *making, const struct part *item, struct range range) {
    if (!making->order.is_room_tight || fits_room(making, item, range.high)) {
        return range.high;
    }
    while (width_of(range) > 1) {
        long long middle = above(range.low, width_of(range) / 2);
        *(fits_room(making, item, middle) ? &range.low : &range.high) = middle;
    }
    return range.low;
}

static long long between(struct making *making, long long low, long long high) {
    return above(low, choose(making, width_of((struct range){low, greater(low, high)})));
}

static long long draw_case_count(struct making *making, long long low, long long cap) {
    switch (making->order.style.sizing) {
    case SIZES_GREATEST:
    case SIZES_MANY_CASES:
        return cap;
    case SIZES_LARGE_THEN_SMALL:
        return between(making, 2, FEW_CASES + 1);
    default:
        return random_percent(making->random, 50) ? 1 : between(making, low, FEW_CASES);
    }
}

static long long draw_edge_count(struct making *making, struct range bounds) {
    const long long size = making->size;
    const long long all_pairs = times(size, size);
    switch (making->order.style.sizing) {
    case SIZES_DENSE:
    case SIZES_GREATEST:
        return all_pairs;
    case SIZES_SPARSE:
        return between(making, size - 1, size + size / 8);
    default:
        return between(making, bounds.low,
                       lesser(bounds.high, times(size, lesser(size / 2 + 1, 4))));
    }
}

static long long draw_plain_size(struct making *making, long long low, long long cap) {
    const size_t turn = making->sizes_chosen++;
    switch (making->order.style.sizing) {
    case SIZES_GREATEST:
        return cap;
    case SIZES_AT_ENDS:
        return random_percent(making->random, 60) ? cap : low;
    case SIZES_THIN:
        return turn == making->main_size
                   ? between(making, low, 1 + random_percent(making->random, 30))
                   : cap;
    case SIZES_FIRST_GREATEST:
    case SIZES_SPARSE:
    case SIZES_DENSE:
    case SIZES_LARGE_THEN_SMALL:
        making->main_size = 0;
        break;
    default:
        break;
    }
    if (turn == making->main_size || (turn == 0 && random_percent(making->random, 50))) {
        return cap;
    }
    return between(making, random_percent(making->random, 70) ? greater(low, cap - cap / 2) : low,
                   cap);
}

long long draw_size(struct making *making, const struct part *item, struct range bounds) {
    const bool counts_cases = item->counts_cases || item->has_sizes;
    if (item->kind == PART_UNTIL) {
        bounds.high = counts_cases ? MOST_OPEN_ENDED_CASES : MOST_OPEN_ENDED_LINES;
    }
    const long long cap = clamped(making->size, bounds);
    long long value = bounds.low;
    if (making->order.tiny_width) {
        long long more = counts_cases ? making->size / 3 : making->size - 1;
        value = between(making, bounds.low, lesser(plus(bounds.low, more), bounds.high));
    } else if (making->is_loose) {
        value = between(making, bounds.low, lesser(plus(bounds.low, making->size), bounds.high));
    } else if (making->order.style.sizing == SIZES_LEAST) {
        value = bounds.low;
    } else if (counts_cases) {
        value = draw_case_count(making, bounds.low, cap);
    } else {
        value = item->counts_edges ? draw_edge_count(making, bounds)
                                   : draw_plain_size(making, bounds.low, cap);
    }
    return within_room(making, item, (struct range){bounds.low, clamped(value, bounds)});
}
