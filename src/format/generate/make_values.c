/* Chooses values: a window within the bounds, and a pattern within the window. */
#include "format/generate/generator.h"
#include "memory/must.h"

#include <stdlib.h>

static uint64_t at_most(uint64_t value, uint64_t most) {
    return value < most ? value : most;
}

void draw_window(struct generator *generator, struct distribution *distribution) {
    static const enum window WINDOWS[] = {
        WINDOW_WHOLE, WINDOW_WHOLE, WINDOW_TINY, WINDOW_TINY,   WINDOW_SMALL,    WINDOW_SMALL,
        WINDOW_SMALL, WINDOW_SMALL, WINDOW_TOP,  WINDOW_BOTTOM, WINDOW_SOMEWHERE};
    struct random *random = generator->random;
    enum window drawn = WINDOWS[random_below(random, COUNT_OF(WINDOWS))];
    distribution->window =
        generator->options.strategy.window ? generator->options.strategy.window : drawn;
    uint64_t tiny = random_size(random, 1, 3);
    uint64_t small = tiny + (uint64_t)generator->size * random_size(random, 1, 4) / 2;
    bool is_tiny = distribution->window == WINDOW_TINY ||
                   (distribution->window != WINDOW_SMALL && random_percent(random, 50));
    distribution->width = is_tiny ? tiny : small;
    if (!is_tiny && random_percent(random, 25)) {
        distribution->width = small * random_size(random, 2, 20);
    }
    distribution->width =
        generator->options.tiny_width ? generator->options.tiny_width - 1 : distribution->width;
    distribution->place = random_next(random);
}

struct distribution *distribution_of(struct generator *generator, const struct part *item) {
    struct distribution *distribution = &generator->distributions[item->number];
    struct random *random = generator->random;
    if (distribution->is_drawn) {
        return distribution;
    }
    distribution->is_drawn = true;
    draw_window(generator, distribution);
    if (item->kind != PART_BLOCK && random_percent(random, 60)) {
        distribution->window = generator->shared.window;
        distribution->width = generator->shared.width;
        distribution->place = generator->shared.place;
    }
    const struct strategy *strategy = &generator->options.strategy;
    /* A shape's pattern that every item followed would make all lines alike. */
    bool is_free =
        !strategy->pattern || (!strategy->window && (item->next || item != item->parent->first) &&
                               random_percent(random, 40));
    enum pattern drawn = (enum pattern)random_size(random, PATTERN_RANDOM, PATTERN_GREATEST);
    distribution->pattern = !is_free                     ? strategy->pattern
                            : random_percent(random, 55) ? PATTERN_RANDOM
                                                         : drawn;
    for (size_t i = 0; i < FAVOURITES; i++) {
        distribution->favourites[i] = random_next(random);
    }
    distribution->period = random_percent(random, 50) ? 2 : random_size(random, 2, FAVOURITES);
    distribution->echo_percent = is_free && random_percent(random, 30) ? 30 : 0;
    distribution->rarity =
        item->feeds && !generator->options.tiny_width && random_percent(random, 60)
            ? random_between(random, 1, 4)
            : 0;
    return distribution;
}

/* Small windows lie about zero, or as near it as they can. */
static struct range window_in(const struct generator *generator,
                              const struct distribution *distribution, struct range bounds) {
    const uint64_t whole = width_of(bounds);
    uint64_t width =
        distribution->window == WINDOW_WHOLE ? whole : at_most(distribution->width, whole);
    if (generator->options.caps_values && !generator->options.tiny_width &&
        distribution->window != WINDOW_TOP && distribution->pattern != PATTERN_GREATEST) {
        width = at_most(width, (uint64_t)generator->size);
    }
    uint64_t below =
        at_most(width_of((struct range){bounds.low, clamped(-(long long)(width / 2), bounds)}),
                whole - width);
    if (distribution->window == WINDOW_TOP) {
        below = whole - width;
    } else if (distribution->window == WINDOW_BOTTOM || distribution->pattern == PATTERN_LEAST) {
        below = 0;
    } else if (distribution->window == WINDOW_SOMEWHERE && width != whole &&
               !generator->options.caps_values) {
        below = distribution->place % (whole - width);
    }
    return (struct range){above(bounds.low, below), above(bounds.low, below + width)};
}

/* A random point in slice `position` of `count` equal slices of 0 to `width`. */
static uint64_t along(struct generator *generator, uint64_t width, long long position,
                      long long count) {
    uint64_t stride = width / (uint64_t)count;
    if (stride == 0) {
        return (uint64_t)position * (width + 1) / (uint64_t)count;
    }
    return stride * (uint64_t)position + choose(generator, stride);
}

static uint64_t favourite(const struct distribution *distribution, uint64_t width, uint64_t which) {
    /* In a narrow window the first two differ for sure. */
    uint64_t drawn = which == 1 && width < FAVOURITES ? distribution->favourites[0] / 2 + 1
                                                      : distribution->favourites[which] / 2;
    return width == UINT64_MAX ? 2 * drawn : drawn % (width + 1);
}

/* Any number of digits is as likely as any other. Round numbers, and those next to a power, are
 * where tables and types end. */
static long long of_any_magnitude(struct generator *generator, struct range window) {
    uint64_t largest = (uint64_t)greater(window.high, minus(0, window.low));
    unsigned bits = 1;
    while (bits < 63 && largest >> bits != 0) {
        bits++;
    }
    long long exponent = 1 + (long long)choose(generator, bits - 1);
    long long value = (long long)choose(generator, ((uint64_t)1 << exponent) - 1);
    if (choose(generator, 2) == 0) {
        value = choose(generator, 1) ? power(2, exponent) : power(10, exponent * 3 / 10);
        value = plus(value, (long long)choose(generator, 2) - 1);
    } else if (choose(generator, 1) == 0) {
        value -= value % power(10, greater(exponent * 3 / 10 - 1, 0));
    }
    value = window.low < 0 && (window.high <= 0 || choose(generator, 1)) ? -value : value;
    bool is_inside = value >= window.low && value <= window.high;
    return is_inside ? value : above(window.low, choose(generator, width_of(window)));
}

long long draw_value(struct generator *generator, struct distribution *distribution,
                     struct range bounds, long long position, long long count) {
    if (generator->is_relaxed && !generator->options.tiny_width) {
        bool is_near = distribution->window != WINDOW_WHOLE && choose(generator, 1);
        uint64_t width = width_of(bounds);
        return above(bounds.low,
                     choose(generator, is_near ? at_most(width, 4 * (uint64_t)count) : width));
    }
    const struct range window = window_in(generator, distribution, bounds);
    const uint64_t width = width_of(window);
    switch (distribution->pattern) {
    case PATTERN_EQUAL:
        return above(window.low, favourite(distribution, width, 0));
    case PATTERN_RISING:
        return above(window.low, along(generator, width, position, count));
    case PATTERN_FALLING:
        return above(window.low, width - along(generator, width, position, count));
    case PATTERN_PERIODIC:
        return above(window.low,
                     favourite(distribution, width, (uint64_t)position % distribution->period));
    case PATTERN_FEW:
        return above(window.low,
                     favourite(distribution, width, choose(generator, distribution->period - 1)));
    case PATTERN_OUTLIER: {
        const uint64_t places[] = {0, (uint64_t)count - 1,
                                   distribution->favourites[2] % (uint64_t)count};
        bool is_odd = (uint64_t)position == places[at_most(distribution->favourites[3] % 4, 2)];
        return above(window.low, favourite(distribution, width, is_odd));
    }
    case PATTERN_ENDS: {
        uint64_t inward = at_most(choose(generator, 3) == 0, width);
        return above(window.low, choose(generator, 1) ? inward : width - inward);
    }
    case PATTERN_MIRRORED: {
        long long depth = lesser(position, count - 1 - position);
        uint64_t drawn =
            random_next(&(struct random){distribution->favourites[0] + (uint64_t)depth});
        uint64_t peak = width / (uint64_t)(count / 2 + 1) * (uint64_t)depth;
        return above(window.low, distribution->period > 2 && width > (uint64_t)count
                                     ? peak
                                     : drawn % (width + (width != UINT64_MAX)));
    }
    case PATTERN_RUNS:
        distribution->favourites[0] +=
            choose(generator, distribution->period) == 0 ? random_next(generator->random) : 0;
        return above(window.low, favourite(distribution, width, 0));
    case PATTERN_MAGNITUDES:
        return of_any_magnitude(generator, window);
    case PATTERN_LEAST:
        return window.low;
    case PATTERN_GREATEST:
        return window.high;
    default:
        return above(window.low, choose(generator, width));
    }
}

static int by_value(const void *one, const void *other) {
    long long first = *(const long long *)one;
    long long second = *(const long long *)other;
    return (first > second) - (first < second);
}

/* Distinct values are sorted ones from a narrower range, each raised by its position. */
static void plan_values(struct generator *generator, const struct part *item, struct range bounds,
                        size_t count) {
    struct distribution *distribution = distribution_of(generator, item);
    free(distribution->planned);
    long long *values = distribution->planned = must_malloc(count * sizeof *values);
    distribution->is_planned = true;
    bounds.high = item->distinct ? greater(bounds.low, minus(bounds.high, (long long)count - 1))
                                 : bounds.high;
    for (size_t i = 0; i < count; i++) {
        values[i] = draw_value(generator, distribution, bounds, (long long)i, (long long)count);
    }
    generator->walk.work += 2 * count;
    if (!is_single(bounds) && distribution->pattern != PATTERN_LEAST) {
        generator->walk.work += 20 * count;
        qsort(values, count, sizeof *values, by_value);
    }
    for (size_t i = 0; item->distinct && i < count; i++) {
        values[i] = plus(values[i], (long long)i);
    }
    bool is_falling = item->sorted ? item->sorted->kind == AGGREGATE_MIN
                                   : distribution->pattern == PATTERN_FALLING;
    bool is_shuffled = !item->sorted && !is_falling && distribution->pattern != PATTERN_RISING;
    for (size_t i = 0; i < count; i++) {
        size_t other = is_shuffled                   ? i - (size_t)choose(generator, i)
                       : is_falling && i < count / 2 ? count - 1 - i
                                                     : i;
        long long value = values[i];
        values[i] = values[other];
        values[other] = value;
    }
}

/* A value that a `require` counts is often wanted just a few times, anywhere. */
static long long with_rarity(struct generator *generator, const struct part *item,
                             struct range bounds, long long value) {
    const struct description *description = generator->walk.description;
    long long cells = 1;
    for (const struct part *loop = item->loop; loop && !loop->has_sizes; loop = loop->loop) {
        cells = times(cells, generator->walk.slots[loop->number].length);
    }
    for (unsigned i = 0; i < description->aggregate_count; i++) {
        const struct aggregate *aggregate = &description->aggregates[i];
        if (aggregate->kind != AGGREGATE_COUNT || aggregate->item != item || aggregate->argument) {
            continue;
        }
        if ((long long)choose(generator, (uint64_t)cells) <
            generator->distributions[item->number].rarity) {
            return clamped(aggregate->target, bounds);
        }
        for (int tries = 0; value == aggregate->target && tries < 8; tries++) {
            value = clamped(plus(aggregate->target, (long long)choose(generator, 4) - 2), bounds);
        }
    }
    return value;
}

long long draw_number(struct generator *generator, const struct part *item, struct range bounds) {
    static const struct slot ALONE = {0, 1};
    struct distribution *distribution = distribution_of(generator, item);
    const struct slot *loop_state =
        item->loop ? &generator->walk.slots[item->loop->number] : &ALONE;
    if ((item->distinct || item->sorted) && !generator->is_relaxed) {
        if (!distribution->is_planned) {
            plan_values(generator, item, bounds, (size_t)loop_state->length);
        }
        return clamped(distribution->planned[loop_state->value], bounds);
    }
    long long linked = 0;
    const struct strategy *strategy = &generator->options.strategy;
    const bool may_link = strategy->link != LINK_NONE || strategy->topology >= TOPOLOGY_LONG_PATH;
    if (may_link && !generator->is_relaxed && draw_linked(generator, item, bounds, &linked)) {
        return linked;
    }
    if (distribution->echo_percent && generator->recent_count &&
        random_percent(generator->random, distribution->echo_percent)) {
        const uint64_t known = at_most(generator->recent_count, RECENT_VALUES);
        const long long echo = generator->recent[choose(generator, known - 1)];
        if (echo >= bounds.low && echo <= bounds.high) {
            return echo;
        }
    }
    long long cell = is_table_row(item->parent) ? table_cell(generator, item, bounds) : -1;
    long long value = cell >= 0 ? bounds.low + cell
                                : draw_value(generator, distribution, bounds, loop_state->value,
                                             loop_state->length);
    bool is_rare = distribution->rarity != 0 && item->kind == PART_NUMBER && !generator->is_relaxed;
    return is_rare ? with_rarity(generator, item, bounds, value) : value;
}

static bool is_exact_mark(const struct grid_rules *rules, long long value) {
    const struct mark *mark = rules->marks;
    while (mark && !(mark->is_exact && mark->count->target == value)) {
        mark = mark->next;
    }
    return mark != NULL;
}

/* Each cell takes a missing mark with the chance that spreads them over the free cells left. */
long long draw_table_cell(struct generator *generator, const struct part *item) {
    struct walk *walk = &generator->walk;
    const struct grid_rules *rules = item->table;
    const struct slot *row = &walk->slots[item->loop->loop->number];
    const struct slot *column = &walk->slots[item->loop->number];
    const long long fixed_at_end =
        rules->border ? column->length + 1 : rules->corners || rules->diagonal;
    const long long left =
        (row->length - row->value) * column->length - column->value - fixed_at_end;
    long long drawn =
        rules->marks ? (long long)choose(generator, (uint64_t)greater(left - 1, 0)) : 0;
    for (const struct mark *mark = rules->marks; mark; mark = mark->next) {
        drawn -= greater(mark->least - walk->accumulators[mark->count->number].total, 0);
        if (drawn < 0) {
            return mark->count->target;
        }
    }
    const struct range bounds = {evaluate(walk, item->low), evaluate(walk, item->high)};
    long long value = bounds.low <= bounds.high ? draw_number(generator, item, bounds) : 0;
    for (const struct mark *mark = rules->marks; mark && is_exact_mark(rules, value);
         mark = mark->next) {
        value = value < bounds.high ? value + 1 : bounds.low;
    }
    return value;
}
