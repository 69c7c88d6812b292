/* Each tier lets the sizes grow by one, with two or three values near zero and then at each end of
 * the bounds. A tier that is small enough is gone through in full, and a larger one is sampled. */
#include "format/generate/generator.h"
#include "memory/must.h"

#include <stdlib.h>

enum {
    MOST_INPUTS = 4000,
    MOST_IN_A_TIER = 1500,
    SAMPLES = 150,
    MOST_FRUITLESS_WAYS = 200, /* in a row; a tier of mostly repeats and dead ends is sampled */
    MOST_FRUITLESS_SAMPLES = 8,
    LARGEST_TIER = 7,
    LONGEST_TINY_INPUT = 2000,
    MOST_WORK = 20000000
};

bool has_few_inputs(const struct description *description) {
    long long count = 1;
    for (size_t i = 0; i < description->part_count; i++) {
        const struct part *part = description->parts[i];
        if (part->kind == PART_NUMBER && !part->conditions) {
            count = times(count, plus(minus(part->range.high, part->range.low), 1));
        } else if (part->kind == PART_CHOICE && !part->conditions) {
            count = times(count, (long long)part->word_count);
        } else if (part->kind != PART_LINE && part->kind != PART_BLOCK) {
            return false;
        }
    }
    return count <= MOST_IN_A_TIER;
}

/* False after the last way. */
static bool advance(struct odometer *odometer) {
    size_t count = odometer->count < MOST_CHOICES ? odometer->count : MOST_CHOICES;
    while (count != 0 && odometer->choices[count - 1].taken == odometer->choices[count - 1].last) {
        count--;
    }
    odometer->count = 0;
    odometer->fixed = count;
    if (count != 0) {
        odometer->choices[count - 1].taken++;
    }
    return count != 0;
}

struct enumerator {
    const struct description *description;
    struct string_set *set;
    struct random random;
    struct writer input;
    size_t work;
};

/* False if that gave nothing new. */
static bool make_into(struct enumerator *enumerator, const struct generator_options *options,
                      struct string_set *set) {
    const size_t count = set->count;
    struct random same = {1};
    bool is_made = !make_once(enumerator->description, options,
                              options->odometer ? &same : &enumerator->random, &enumerator->input,
                              &enumerator->work);
    enumerator->work += 100;
    if (is_made && enumerator->input.length <= LONGEST_TINY_INPUT) {
        write_char(&enumerator->input, '\0');
        string_set_add(set, must_text(&enumerator->input).bytes);
    }
    return set->count != count;
}

/* False if there are more than `most` ways, and then none is added. */
static bool add_all(struct enumerator *enumerator, struct generator_options options, size_t most) {
    struct odometer odometer = {0};
    SCOPED(string_set) tier = {0};
    options.odometer = &odometer;
    bool has_more = true;
    for (int fruitless = 0;
         has_more && most != 0 && fruitless < MOST_FRUITLESS_WAYS && enumerator->work < MOST_WORK;
         most--) {
        fruitless = make_into(enumerator, &options, &tier) ? 0 : fruitless + 1;
        has_more = advance(&odometer);
    }
    for (size_t i = 0; !has_more && i < tier.count; i++) {
        string_set_add(enumerator->set, tier.items[i]);
    }
    return !has_more;
}

static void add_samples(struct enumerator *enumerator, const struct generator_options *options) {
    for (int left = SAMPLES, fruitless = 0;
         left != 0 && fruitless < MOST_FRUITLESS_SAMPLES && enumerator->work < MOST_WORK; left--) {
        fruitless = make_into(enumerator, options, enumerator->set) ? 0 : fruitless + 1;
    }
}

static int by_length(const void *one, const void *other) {
    const char *first = *(const char *const *)one;
    const char *second = *(const char *const *)other;
    return strlen(first) != strlen(second) ? 1 - 2 * (strlen(first) < strlen(second))
                                           : strcmp(first, second);
}

static void add_tiers(struct enumerator *enumerator, struct generator_options options) {
    static const struct {
        enum window window;
        uint64_t width;
        long long largest;
    } RANGES[] = {{WINDOW_TINY, 2, LARGEST_TIER},
                  {WINDOW_TINY, 3, 5},
                  {WINDOW_TINY, 5, 3},
                  {WINDOW_TOP, 2, 3},
                  {WINDOW_BOTTOM, 2, 3}};
    bool is_sampled[COUNT_OF(RANGES)] = {false};
    for (options.size = 1; options.size <= LARGEST_TIER; options.size++) {
        for (size_t i = 0; i < COUNT_OF(RANGES) && enumerator->set->count < MOST_INPUTS; i++) {
            options.strategy.window = RANGES[i].window;
            options.tiny_width = RANGES[i].width;
            if (options.size > RANGES[i].largest) {
                continue;
            }
            /* With no sizes to grow, the values do. */
            options.tiny_width *= options.caps_values ? (uint64_t)(options.size * options.size) : 1;
            /* No range is narrower than the first. */
            is_sampled[i] =
                is_sampled[i] || is_sampled[0] || !add_all(enumerator, options, MOST_IN_A_TIER);
            if (is_sampled[i]) {
                add_samples(enumerator, &options);
            }
        }
    }
}

void list_tiny_inputs(const struct description *description, struct generator_options options,
                      struct string_set *set) {
    struct enumerator enumerator = {description, set, .random = {1}};
    options.strategy =
        (struct strategy){SIZES_ANY, WINDOW_WHOLE, PATTERN_RANDOM, .topology = TOPOLOGY_RANDOM};
    options.size = 1;
    options.tiny_width = 1;
    if (has_few_inputs(description)) {
        add_all(&enumerator, options, MOST_IN_A_TIER);
    } else {
        add_tiers(&enumerator, options);
    }
    if (set->count != 0) {
        qsort(set->items, set->count, sizeof *set->items, by_length);
    }
    writer_release(&enumerator.input);
}
