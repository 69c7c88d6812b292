#include "format/check/walk.h"

#include "memory/must.h"

#include <stdlib.h>

enum { WORK_OF_HASHING = 16 };

/* Takes back all but the first `count` values. */
static void keep_values(struct accumulator *accumulator, size_t count) {
    while (accumulator->value_count > count) {
        --*hash_table_at(&accumulator->counts, accumulator->values[--accumulator->value_count]);
    }
}

static void restart(struct walk *walk, uint64_t aggregates) {
    for (unsigned i = 0; aggregates != 0 && i < walk->description->aggregate_count; i++) {
        if (aggregates >> i & 1) {
            walk->accumulators[i].total = initial_total(&walk->description->aggregates[i]);
            walk->accumulators[i].value_count = 0;
            hash_table_release(&walk->accumulators[i].counts);
        }
    }
}

void walk_open(struct walk *walk, const struct description *description) {
    size_t bytes = description->part_count * sizeof *walk->slots;
    *walk =
        (struct walk){.description = description, .slots = memset(must_malloc(bytes), 0, bytes)};
    restart(walk, UINT64_MAX);
}

void walk_close(struct walk *walk) {
    for (unsigned i = 0; i < walk->description->aggregate_count; i++) {
        hash_table_release(&walk->accumulators[i].counts);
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
        walk->accumulators[i].total = checkpoint->totals[i];
        keep_values(&walk->accumulators[i], checkpoint->value_counts[i]);
    }
}

void walk_enter(struct walk *walk, const struct part *part) {
    restart(walk, part->restarts);
}

/* False if the aggregate has had the value before. */
static bool add_value(struct walk *walk, const struct aggregate *aggregate, long long value) {
    struct accumulator *own = &walk->accumulators[aggregate->number];
    own->values = must_grow(own->values, own->value_count, sizeof *own->values);
    own->values[own->value_count++] = value;
    walk->work += WORK_OF_HASHING;
    return (*hash_table_at(&own->counts, value))++ == 0;
}

static long long total_with(struct walk *walk, const struct aggregate *aggregate, long long value,
                            struct text letters) {
    long long total = walk->accumulators[aggregate->number].total;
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
    default:
        return total + !add_value(walk, aggregate, value);
    }
}

bool walk_record(struct walk *walk, const struct part *item, long long value, struct text letters) {
    walk->slots[item->slot] = (struct slot){value, (long long)letters.length};
    walk->hash = hash_with(walk->hash, value);
    for (unsigned i = 0; i < MOST_AGGREGATES && item->feeds >> i != 0; i++) {
        const struct aggregate *aggregate = &walk->description->aggregates[i];
        if (item->feeds >> i & 1) {
            const long long taken =
                aggregate->argument ? evaluate(walk, aggregate->argument) : value;
            walk->accumulators[i].total = total_with(walk, aggregate, taken, letters);
        }
    }
    return !item->distinct || walk->accumulators[item->distinct->number].total == 0;
}

long long walk_begin_repetition(struct walk *walk, const struct part *loop, long long position) {
    const long long outer = walk->hash;
    walk->slots[loop->number].value = position;
    walk->hash = 0;
    return outer;
}

bool walk_end_repetition(struct walk *walk, const struct part *loop, long long outer) {
    const long long inner = walk->hash;
    walk->hash = hash_with(outer, inner);
    return !loop->distinct || add_value(walk, loop->distinct, inner);
}
