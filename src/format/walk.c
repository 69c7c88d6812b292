#include "format/walk.h"

#include "memory/must.h"

#include <stdlib.h>

enum { WORK_OF_BAGGING = 16 };

long long tally_start(const struct tally *tally) {
    struct range range = tally->argument ? tally->argument->range : tally->item->range;
    if (tally->kind == TALLY_MAX) {
        return range.low;
    }
    return tally->kind == TALLY_MIN ? range.high : 0;
}

void walk_open(struct walk *walk, const struct description *description) {
    size_t bytes = description->part_count * sizeof *walk->slots;
    *walk =
        (struct walk){.description = description, .slots = memset(must_malloc(bytes), 0, bytes)};
    walk_restart(walk, UINT64_MAX);
}

void walk_close(struct walk *walk) {
    for (unsigned i = 0; i < walk->description->tally_count; i++) {
        bag_release(&walk->bags[i]);
    }
    free(walk->slots);
}

void walk_save(const struct walk *walk, struct checkpoint *checkpoint) {
    checkpoint->fingerprint = walk->fingerprint;
    for (unsigned i = 0; i < walk->description->tally_count; i++) {
        checkpoint->tallies[i].total = walk->totals[i];
        checkpoint->tallies[i].bagged = walk->bags[i].count;
    }
}

void walk_restore(struct walk *walk, const struct checkpoint *checkpoint) {
    walk->fingerprint = checkpoint->fingerprint;
    for (unsigned i = 0; i < walk->description->tally_count; i++) {
        walk->totals[i] = checkpoint->tallies[i].total;
        bag_keep(&walk->bags[i], checkpoint->tallies[i].bagged);
    }
}

void walk_restart(struct walk *walk, uint64_t tallies) {
    for (unsigned i = 0; i < walk->description->tally_count; i++) {
        if (tallies >> i & 1) {
            walk->totals[i] = tally_start(&walk->description->tallies[i]);
            bag_keep(&walk->bags[i], 0);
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
    for (unsigned i = 0; i < MOST_TALLIES && item->feeds >> i != 0; i++) {
        if (!(item->feeds >> i & 1)) {
            continue;
        }
        const struct tally *tally = &walk->description->tallies[i];
        long long *total = &walk->totals[i];
        long long value =
            tally->argument ? evaluate(walk, tally->argument) : walk->slots[item->slot].value;
        switch (tally->kind) {
        case TALLY_SUM:
            *total = plus(*total, value);
            break;
        case TALLY_MAX:
            *total = greater(*total, value);
            break;
        case TALLY_MIN:
            *total = lesser(*total, value);
            break;
        case TALLY_COUNT:
            *total += tally->letter ? count_letter(letters, tally->letter) : value == tally->target;
            break;
        default:
            *total += bag_add(&walk->bags[i], value) != 0;
            walk->work += WORK_OF_BAGGING;
        }
    }
}
