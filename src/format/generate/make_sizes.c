/* Chooses the numbers that counts and lengths depend on. */
#include "format/generate/generator.h"

enum { FEW_CASES = 3, MOST_OPEN_ENDED_CASES = 100, MOST_OPEN_ENDED_LINES = 1000 };

void begin_case(struct generator *generator) {
    generator->sizes_chosen = 0;
    generator->main_size = random_below(generator->random, 2);
}

static bool fits_budget(struct generator *generator, const struct part *item, long long value) {
    const struct lookahead lookahead = {item->number + 1, item, true,
                                        just(value),      item, .is_nested = false};
    long long bytes = least_bytes_after(&generator->walk, item, &lookahead);
    if (item->kind == PART_UNTIL) {
        const struct lookahead ahead = {.known = item->number, .is_nested = true};
        bytes = plus(bytes, times(value, greater(bytes_of(&generator->walk, item, &ahead).low, 1)));
    }
    bytes = plus(bytes, item->kind == PART_WORD ? value : 0);
    return bytes <= minus(generator->end, (long long)generator->out->length);
}

/* The greatest that leaves room for the least of what follows. */
static long long within_budget(struct generator *generator, const struct part *item,
                               struct range range) {
    if (!generator->options.may_overrun || fits_budget(generator, item, range.high)) {
        return range.high;
    }
    while (width_of(range) > 1) {
        long long middle = above(range.low, width_of(range) / 2);
        *(fits_budget(generator, item, middle) ? &range.low : &range.high) = middle;
    }
    return range.low;
}

static long long between(struct generator *generator, long long low, long long high) {
    return above(low, choose(generator, width_of((struct range){low, greater(low, high)})));
}

static long long draw_case_count(struct generator *generator, long long low, long long cap) {
    switch (generator->options.strategy.sizing) {
    case SIZES_GREATEST:
    case SIZES_MANY_CASES:
        return cap;
    case SIZES_ONE_FULL_CASE:
        return 1;
    case SIZES_LARGE_THEN_SMALL:
        return between(generator, 2, FEW_CASES + 1);
    default:
        return random_percent(generator->random, 50) ? 1 : between(generator, low, FEW_CASES);
    }
}

static long long draw_edge_count(struct generator *generator, const struct part *item,
                                 struct range bounds) {
    const struct lookahead ahead = {.known = item->number, .is_nested = true};
    const long long size = generator->size;
    const long long vertices =
        lesser(size, estimate(&generator->walk, item->counts_edges_of->vertices, &ahead).high);
    const enum topology topology = generator->options.strategy.topology;
    switch (generator->options.strategy.sizing) {
    case SIZES_DENSE:
    case SIZES_GREATEST:
        return times(size, size);
    case SIZES_ONE_FULL_CASE:
        return topology == TOPOLOGY_LONG_PATH  ? vertices - 1
               : topology == TOPOLOGY_DIAMONDS ? 2 * vertices - 4
                                               : times(2, size);
    case SIZES_SPARSE:
        return between(generator, vertices - 1, vertices + vertices / 8);
    default:
        return between(generator, bounds.low,
                       lesser(bounds.high, times(size, lesser(size / 2 + 1, 4))));
    }
}

static long long draw_plain_size(struct generator *generator, long long low, long long cap) {
    const size_t position = generator->sizes_chosen++;
    const struct generator_options *options = &generator->options;
    if (options->fills_sizes ||
        (options->is_as_written && position == 0 && options->strategy.sizing != SIZES_THIN)) {
        return cap;
    }
    switch (generator->options.strategy.sizing) {
    case SIZES_GREATEST:
    case SIZES_ONE_FULL_CASE:
        return cap;
    case SIZES_AT_ENDS:
        return random_percent(generator->random, 60) ? cap : low;
    case SIZES_THIN:
        return position == generator->main_size
                   ? between(generator, low, 1 + random_percent(generator->random, 30))
                   : cap;
    case SIZES_FIRST_GREATEST:
    case SIZES_SPARSE:
    case SIZES_DENSE:
    case SIZES_LARGE_THEN_SMALL:
        generator->main_size = 0;
        break;
    default:
        break;
    }
    if (position == generator->main_size ||
        (position == 0 && random_percent(generator->random, 50))) {
        return cap;
    }
    return between(generator,
                   random_percent(generator->random, 70) ? greater(low, cap - cap / 2) : low, cap);
}

/* The words of a list differ in length, unless the shape says how long they are. */
static bool has_any_length(struct generator *generator, const struct part *item) {
    const enum sizing sizing = generator->options.strategy.sizing;
    return item->kind == PART_WORD && item->loop && !item->loop->has_counts &&
           (sizing == SIZES_FIRST_GREATEST ||
            (sizing == SIZES_ANY && random_percent(generator->random, 70)));
}

/* Whether, with this value, the other size under the limit can still reach `wanted` or its bound.
 */
static bool leaves_partner(struct generator *generator, const struct part *item, long long value,
                           long long wanted) {
    const struct range share =
        just(clamped(lesser(wanted, generator->size), item->limit_partner->range));
    generator->walk.slots[item->slot] = (struct slot){value, value};
    return share.low <= evaluate(&generator->walk, item->limit_partner->high) &&
           is_possible(generator, item->limit_partner, &share);
}

/* The greatest value that lets the other size be as great, if `is_even`, or else reach its bound.
 */
static long long beside_partner(struct generator *generator, const struct part *item,
                                struct range range, bool is_even) {
    while (range.low < range.high) {
        long long middle = above(range.low, width_of(range) / 2 + 1);
        range = leaves_partner(generator, item, middle, is_even ? middle : LLONG_MAX)
                    ? (struct range){middle, range.high}
                    : (struct range){range.low, middle - 1};
    }
    return range.low;
}

/* Under a limit such as N*M <= 10^6, the first size would take it all. Instead either may, or they
 * are even, or the first has any number of digits. */
static long long draw_share(struct generator *generator, const struct part *item,
                            struct range range) {
    if (generator->options.strategy.sizing == SIZES_THIN ||
        leaves_partner(generator, item, range.high, LLONG_MAX)) {
        return range.high;
    }
    const long long least = beside_partner(generator, item, range, false);
    switch (choose(generator, 4)) {
    case 0:
        return range.high;
    case 1:
        return least;
    case 2: {
        uint64_t halvings = 0;
        while (range.high >> (halvings + 1) > greater(least, 0)) {
            halvings++;
        }
        const long long most = range.high >> choose(generator, halvings);
        return between(generator, greater(least, most / 2), most);
    }
    default:
        return beside_partner(generator, item, range, true);
    }
}

/* A list of words is taken for one of cases only by the shapes that are about those. */
static bool is_count_of_cases(const struct generator *generator, const struct part *item) {
    const enum sizing sizing = generator->options.strategy.sizing;
    return item->counts_cases || item->has_counts ||
           ((item->counts_words || item->has_sizes) &&
            (sizing == SIZES_MANY_CASES || sizing == SIZES_LARGE_THEN_SMALL));
}

/* With `let k:0..7` and N:2^k, it is N that the size caps. */
static struct range within_size(struct generator *generator, const struct part *item,
                                struct range bounds) {
    struct lookahead lookahead = {
        .known = item->number + 1, .at = item, .is_choosing = true, .is_nested = true};
    for (; item->drives && !item->is_measured && bounds.high > bounds.low; bounds.high--) {
        lookahead.candidates = just(bounds.high);
        if (estimate(&generator->walk, item->drives, &lookahead).low <= generator->size) {
            break;
        }
    }
    return bounds;
}

long long draw_size(struct generator *generator, const struct part *item, struct range bounds) {
    const bool counts_cases = is_count_of_cases(generator, item);
    if (item->kind == PART_UNTIL) {
        bounds.high = counts_cases ? MOST_OPEN_ENDED_CASES : MOST_OPEN_ENDED_LINES;
    }
    bounds = within_size(generator, item, bounds);
    const long long cap = clamped(generator->size, bounds);
    long long value = 0;
    if (generator->options.tiny_width) {
        long long more = counts_cases ? generator->size / 3 : generator->size - 1;
        value = between(generator, bounds.low, lesser(plus(bounds.low, more), bounds.high));
    } else if (generator->is_relaxed) {
        value =
            between(generator, bounds.low, lesser(plus(bounds.low, generator->size), bounds.high));
    } else if (generator->options.strategy.sizing == SIZES_LEAST) {
        value = bounds.low;
    } else if (counts_cases) {
        value = draw_case_count(generator, bounds.low, cap);
    } else if (item->is_pattern && generator->options.strategy.link >= LINK_NESTED_WORD) {
        value =
            generator->options.strategy.link == LINK_NESTED_WORD ? 2 : (generator->size + 1) / 2;
    } else if (has_any_length(generator, item)) {
        value = between(generator, bounds.low, cap);
    } else {
        value = item->counts_edges_of ? draw_edge_count(generator, item, bounds)
                                      : draw_plain_size(generator, bounds.low, cap);
        if (item->limit_partner) {
            value = draw_share(generator, item, (struct range){bounds.low, clamped(value, bounds)});
        }
    }
    return within_budget(generator, item, (struct range){bounds.low, clamped(value, bounds)});
}
