#include "format/check/walk.h"

#include "memory/must.h"

#include <stdlib.h>

enum { WORK_OF_HASHING = 16 };

void walk_open(struct walk *walk, const struct description *description) {
    size_t bytes = description->part_count * sizeof *walk->slots;
    *walk =
        (struct walk){.description = description, .slots = memset(must_malloc(bytes), 0, bytes)};
    walk_restart(walk, UINT64_MAX);
}

void walk_close(struct walk *walk) {
    for (unsigned i = 0; i < walk->description->aggregate_count; i++) {
        multiset_release(&walk->multisets[i]);
    }
    free(walk->slots);
}

void walk_save(const struct walk *walk, struct checkpoint *checkpoint) {
    checkpoint->hash = walk->hash;
    for (unsigned i = 0; i < walk->description->aggregate_count; i++) {
        checkpoint->aggregates[i].total = walk->totals[i];
        checkpoint->aggregates[i].added = walk->multisets[i].count;
    }
}

void walk_restore(struct walk *walk, const struct checkpoint *checkpoint) {
    walk->hash = checkpoint->hash;
    for (unsigned i = 0; i < walk->description->aggregate_count; i++) {
        walk->totals[i] = checkpoint->aggregates[i].total;
        multiset_keep(&walk->multisets[i], checkpoint->aggregates[i].added);
    }
}

void walk_restart(struct walk *walk, uint64_t aggregates) {
    for (unsigned i = 0; i < walk->description->aggregate_count; i++) {
        if (aggregates >> i & 1) {
            walk->totals[i] = initial_total(&walk->description->aggregates[i]);
            multiset_keep(&walk->multisets[i], 0);
        }
    }
}

static long long count_letter(struct text letters, char letter) {
    long long count = 0;
    for (size_t i = 0; i < letters.length; i++) {
        count += letters.bytes[i] == letter;
    }
    return count;
}

void walk_feed(struct walk *walk, const struct part *item, struct text letters) {
    for (unsigned i = 0; i < MOST_AGGREGATES && item->feeds >> i != 0; i++) {
        if (!(item->feeds >> i & 1)) {
            continue;
        }
        const struct aggregate *aggregate = &walk->description->aggregates[i];
        long long *total = &walk->totals[i];
        long long value = aggregate->argument ? evaluate(walk, aggregate->argument)
                                              : walk->slots[item->slot].value;
        switch (aggregate->kind) {
        case AGGREGATE_SUM:
            *total = plus(*total, value);
            break;
        case AGGREGATE_MAX:
            *total = greater(*total, value);
            break;
        case AGGREGATE_MIN:
            *total = lesser(*total, value);
            break;
        case AGGREGATE_COUNT:
            *total += aggregate->letter ? count_letter(letters, aggregate->letter)
                                        : value == aggregate->target;
            break;
        default:
            *total += multiset_add(&walk->multisets[i], value) != 0;
            walk->work += WORK_OF_HASHING;
        }
    }
}
