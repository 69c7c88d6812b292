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

/* The words of a list differ in length, unless the shape says how long they are. */
static bool has_any_length(struct making *making, const struct part *item) {
    const enum sizing sizing = making->order.style.sizing;
    return item->kind == PART_WORD && item->loop && !item->loop->has_counts &&
           (sizing == SIZES_FIRST_GREATEST ||
            (sizing == SIZES_ANY && random_percent(making->random, 70)));
}

/* Whether the value leaves the item's rival as much as `wanted`, or all that it could ever have. */
static bool leaves_rival(struct making *making, const struct part *item, long long value,
                         long long wanted) {
    const struct range share = just(clamped(lesser(wanted, making->size), item->rival->range));
    making->walk.slots[item->slot] = (struct slot){value, value};
    return share.low <= evaluate(&making->walk, item->rival->high) &&
           is_possible(making, item->rival, &share);
}

/* The greatest that leaves the rival as much again, or else the most that it can have. */
static long long beside_rival(struct making *making, const struct part *item, struct range range,
                              bool is_even) {
    while (range.low < range.high) {
        long long middle = above(range.low, width_of(range) / 2 + 1);
        range = leaves_rival(making, item, middle, is_even ? middle : LLONG_MAX)
                    ? (struct range){middle, range.high}
                    : (struct range){range.low, middle - 1};
    }
    return range.low;
}

/* Under a limit such as N*M <= 10^6, the first size would take it all. Instead either may, or they
 * are even, or the first has any number of digits. */
static long long draw_share(struct making *making, const struct part *item, struct range range) {
    if (making->order.style.sizing == SIZES_THIN ||
        leaves_rival(making, item, range.high, LLONG_MAX)) {
        return range.high;
    }
    const long long least = beside_rival(making, item, range, false);
    switch (choose(making, 4)) {
    case 0:
        return range.high;
    case 1:
        return least;
    case 2: {
        uint64_t halvings = 0;
        while (range.high >> (halvings + 1) > greater(least, 0)) {
            halvings++;
        }
        const long long most = range.high >> choose(making, halvings);
        return between(making, greater(least, most / 2), most);
    }
    default:
        return beside_rival(making, item, range, true);
    }
}

/* A list of words is taken for one of cases only by the shapes that are about those. */
static bool is_count_of_cases(const struct making *making, const struct part *item) {
    const enum sizing sizing = making->order.style.sizing;
    return item->counts_cases || item->has_counts ||
           ((item->counts_words || item->has_sizes) &&
            (sizing == SIZES_MANY_CASES || sizing == SIZES_LARGE_THEN_SMALL));
}

long long draw_size(struct making *making, const struct part *item, struct range bounds) {
    const bool counts_cases = is_count_of_cases(making, item);
    if (item->kind == PART_UNTIL) {
        bounds.high = counts_cases ? MOST_OPEN_ENDED_CASES : MOST_OPEN_ENDED_LINES;
    }
    const long long cap = clamped(making->size, bounds);
    long long value = 0;
    if (making->order.tiny_width) {
        long long more = counts_cases ? making->size / 3 : making->size - 1;
        value = between(making, bounds.low, lesser(plus(bounds.low, more), bounds.high));
    } else if (making->is_loose) {
        value = between(making, bounds.low, lesser(plus(bounds.low, making->size), bounds.high));
    } else if (making->order.style.sizing == SIZES_LEAST) {
        value = bounds.low;
    } else if (counts_cases) {
        value = draw_case_count(making, bounds.low, cap);
    } else if (has_any_length(making, item)) {
        value = between(making, bounds.low, cap);
    } else {
        value = item->counts_edges ? draw_edge_count(making, bounds)
                                   : draw_plain_size(making, bounds.low, cap);
        if (item->rival) {
            value = draw_share(making, item, (struct range){bounds.low, clamped(value, bounds)});
        }
    }
    return within_room(making, item, (struct range){bounds.low, clamped(value, bounds)});
}
