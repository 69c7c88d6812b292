/* Meets conditions without solving them: halves the range of candidates, and passes over any half
 * for which range arithmetic shows a condition to be false. */
#include "format/generate/generator.h"

enum { MOST_HALVINGS = 1000 };

/* Whether the test reads the same at each repetition, but for its aggregates. */
static bool is_steady(const struct expression *test) {
    if (test->operation > AGGREGATE) {
        return is_steady(test->left) && is_steady(test->right);
    }
    return test->operation == CONSTANT || test->operation == AGGREGATE ||
           (test->operation != POSITION && !test->part->loop);
}

bool is_possible(struct generator *generator, const struct part *item,
                 const struct range *candidates) {
    struct lookahead lookahead = {item->number + 1, item, candidates != NULL,
                                  candidates ? *candidates : ANY_NUMBER, .place = NULL};
    for (const struct condition *each = item->conditions; each; each = each->next) {
        generator->failed_at = lookahead.place = each->place;
        lookahead.is_last_time = false;
        if (estimate(&generator->walk, each->test, &lookahead).high == 0) {
            return false;
        }
        lookahead.is_last_time = true;
        if (each->place->loop && is_steady(each->test) &&
            estimate(&generator->walk, each->test, &lookahead).high == 0) {
            return false;
        }
    }
    return true;
}

struct range narrowed(struct generator *generator, const struct part *item, struct range bounds) {
    for (const struct condition *each = item->conditions; each && bounds.low <= bounds.high;
         each = each->next) {
        const struct expression *test = each->test;
        const struct lookahead lookahead = {item->number + 1, item, true, bounds,
                                            .place = each->place};
        generator->failed_at = each->place;
        const bool is_strict = test->operation == IS_LESS;
        if (!is_strict && test->operation != IS_AT_MOST) {
            continue;
        }
        if (test->left->operation == VALUE && test->left->part == item) {
            bounds.high =
                lesser(bounds.high,
                       minus(estimate(&generator->walk, test->right, &lookahead).high, is_strict));
        } else if (test->right->operation == VALUE && test->right->part == item) {
            bounds.low =
                greater(bounds.low,
                        plus(estimate(&generator->walk, test->left, &lookahead).low, is_strict));
        }
    }
    return bounds;
}

/* The least value that is allowed, or the greatest. */
static bool find_end(struct generator *generator, const struct part *item, struct range range,
                     bool wants_least, unsigned *halvings, long long *found) {
    if (++*halvings > MOST_HALVINGS || !is_possible(generator, item, &range)) {
        return false;
    }
    if (is_single(range)) {
        *found = range.low;
        return true;
    }
    long long middle = above(range.low, width_of(range) / 2);
    const struct range halves[] = {{range.low, middle}, {middle + 1, range.high}};
    return find_end(generator, item, halves[!wants_least], wants_least, halvings, found) ||
           find_end(generator, item, halves[wants_least], wants_least, halvings, found);
}

static bool allows(struct generator *generator, const struct part *item, struct range bounds,
                   long long value) {
    const struct range only = just(value);
    return value >= bounds.low && value <= bounds.high && is_possible(generator, item, &only);
}

bool fit_value(struct generator *generator, const struct part *item, struct range bounds,
               long long *value) {
    const long long wanted = *value;
    if (allows(generator, item, bounds, wanted)) {
        return true;
    }
    /* Once there are as many different values as there may be, only those can come. */
    for (unsigned i = 0; i < generator->walk.description->aggregate_count; i++) {
        const struct accumulator *own = &generator->walk.accumulators[i];
        if (generator->walk.description->aggregates[i].kind == AGGREGATE_DIFFERENT &&
            item->feeds >> i & 1 && own->value_count != 0 && !item->letters) {
            *value = own->values[(uint64_t)wanted % own->value_count];
            if (allows(generator, item, bounds, *value)) {
                return true;
            }
            *value = wanted;
        }
    }
    /* Once a sum is used up, all the values after it come to the same. */
    long long *last = &generator->distributions[item->number].last_fitted;
    const struct range between = *last < wanted ? (struct range){*last + 1, wanted}
                                                : (struct range){wanted, minus(*last, 1)};
    if (allows(generator, item, bounds, *last) && !is_possible(generator, item, &between)) {
        *value = *last;
        return true;
    }
    const struct range sides[] = {{bounds.low, wanted}, {wanted, bounds.high}};
    bool is_upwards =
        !item->is_size && !generator->options.odometer && random_percent(generator->random, 50);
    const long long neighbour = plus(wanted, is_upwards ? 1 : -1);
    if (allows(generator, item, bounds, neighbour)) {
        *value = neighbour;
        return true;
    }
    for (int side = 0; side < 2; side++, is_upwards = !is_upwards) {
        unsigned halvings = 0;
        if (find_end(generator, item, sides[is_upwards], is_upwards, &halvings, value)) {
            *last = *value;
            break;
        }
    }
    /* A number that must be among earlier ones is out of the halving's sight. */
    for (size_t i = 0; *value == wanted && i < RECENT_VALUES; i++) {
        *value =
            allows(generator, item, bounds, generator->recent[i]) ? generator->recent[i] : wanted;
    }
    return *value != wanted;
}
