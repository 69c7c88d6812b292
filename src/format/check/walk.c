#include "format/check/walk.h"

#include "format/check/grid_check.h"
#include "memory/must.h"

#include <stdlib.h>

enum { WORK_OF_HASHING = 16 };

void walk_restart(struct walk *walk, uint64_t aggregates) {
    for (unsigned i = 0; i < walk->description->aggregate_count; i++) {
        if (aggregates >> i & 1) {
            walk->accumulators[i].total = initial_total(&walk->description->aggregates[i]);
            walk->accumulators[i].value_count = 0;
            hash_table_release(&walk->accumulators[i].counts);
            search_close(&walk->accumulators[i].search);
        }
    }
}

void walk_open(struct walk *walk, const struct description *description) {
    size_t bytes = description->part_count * sizeof *walk->slots;
    *walk = (struct walk){.description = description,
                          .slots = memset(must_malloc(bytes), 0, bytes),
                          .answer = ANY_NUMBER};
    walk_restart(walk, UINT64_MAX);
}

void walk_close(struct walk *walk) {
    walk_restart(walk, UINT64_MAX);
    for (unsigned i = 0; i < walk->description->aggregate_count; i++) {
        free(walk->accumulators[i].values);
    }
    free(walk->slots);
}

void walk_save(const struct walk *walk, struct checkpoint *checkpoint) {
    checkpoint->hash = walk->hash;
    for (unsigned i = 0; i < walk->description->aggregate_count; i++) {
        checkpoint->totals[i] = walk->accumulators[i].total;
        checkpoint->value_counts[i] = walk->accumulators[i].value_count;
    }
}

void walk_restore(struct walk *walk, const struct checkpoint *checkpoint) {
    walk->hash = checkpoint->hash;
    for (unsigned i = 0; i < walk->description->aggregate_count; i++) {
        struct accumulator *own = &walk->accumulators[i];
        own->total = checkpoint->totals[i];
        for (; own->value_count > checkpoint->value_counts[i]; own->value_count--) {
            if (walk->description->aggregates[i].kind < AGGREGATE_CELLS) {
                --*hash_table_at(&own->counts, own->values[own->value_count - 1]);
            }
        }
    }
}

struct range walk_narrow(struct walk *walk, const struct part *item, struct range bounds) {
    struct range allowed = ANY_NUMBER;
    if (item->sorted) {
        const long long last = walk->accumulators[item->sorted->number].total;
        *(item->sorted->kind == AGGREGATE_MAX ? &allowed.low : &allowed.high) = last;
    } else if (item->table) {
        const struct grid_rules *rules = item->table;
        const size_t row = (size_t)walk->slots[item->loop->loop->number].value;
        const size_t column = (size_t)walk->slots[item->loop->number].value;
        const size_t columns = (size_t)evaluate(walk, rules->columns);
        const struct expression *fixed =
            fixed_value(rules, (size_t)evaluate(walk, rules->rows), columns, row, column);
        if (fixed) {
            allowed = fixed->range;
        } else if (rules->cells && column < row) {
            allowed = just(walk->accumulators[rules->cells->number].values[column * columns + row]);
        }
    }
    return (struct range){greater(bounds.low, allowed.low), lesser(bounds.high, allowed.high)};
}

static void keep_value(struct accumulator *own, long long value) {
    own->values = must_grow(own->values, own->value_count, sizeof *own->values);
    own->values[own->value_count++] = value;
}

bool walk_add_value(struct walk *walk, const struct aggregate *aggregate, long long value) {
    struct accumulator *own = &walk->accumulators[aggregate->number];
    if (aggregate->kind == AGGREGATE_DIFFERENT && hash_table_get(&own->counts, value) != 0) {
        return false;
    }
    keep_value(own, value);
    walk->work += WORK_OF_HASHING;
    return (*hash_table_at(&own->counts, value))++ == 0;
}

static long long total_with(struct walk *walk, const struct aggregate *aggregate, long long value,
                            struct text letters) {
    struct accumulator *own = &walk->accumulators[aggregate->number];
    const bool takes_letters = aggregate->item->letters && !aggregate->argument;
    long long total = own->total;
    switch (aggregate->kind) {
    case AGGREGATE_SUM:
        return plus(total, value);
    case AGGREGATE_MAX:
        return greater(total, value);
    case AGGREGATE_MIN:
        return lesser(total, value);
    case AGGREGATE_COUNT:
        for (size_t i = 0; i < letters.length; i++) {
            total += letters.bytes[i] == aggregate->letter;
        }
        return total + (!aggregate->letter && value == aggregate->target);
    case AGGREGATE_DIFFERENT:
        for (size_t i = 0; takes_letters && i < letters.length; i++) {
            total += walk_add_value(walk, aggregate, letters.bytes[i]);
        }
        return total + (!takes_letters && walk_add_value(walk, aggregate, value));
    case AGGREGATE_CELLS:
    case AGGREGATE_EDGES:
        own->value_count = takes_letters ? 0 : own->value_count;
        for (size_t i = 0; i < (takes_letters ? letters.length : 1); i++) {
            keep_value(own, takes_letters ? letters.bytes[i] : value);
        }
        return total;
    default:
        return total + !walk_add_value(walk, aggregate, value);
    }
}

void walk_feed(struct walk *walk, const struct part *item, long long value, struct text letters) {
    for (unsigned i = 0; i < MOST_AGGREGATES && item->feeds >> i != 0; i++) {
        const struct aggregate *aggregate = &walk->description->aggregates[i];
        if (item->feeds >> i & 1) {
            const long long taken =
                aggregate->argument ? evaluate(walk, aggregate->argument) : value;
            walk->accumulators[i].total = total_with(walk, aggregate, taken, letters);
        }
    }
}
