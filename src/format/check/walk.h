/* What is known part of the way through an input, whether it is being read, made or rewritten. */
#ifndef PURI_WALK_H
#define PURI_WALK_H

#include "base/writer.h"
#include "format/check/multiset.h"
#include "format/parse/description.h"

struct slot {
    long long value;  /* an item's latest; a loop's position, from 0 */
    long long length; /* a word's; a loop's count */
};

/* All that a failed attempt must put back. */
struct checkpoint {
    long long hash;
    struct {
        long long total;
        size_t added;
    } aggregates[MOST_AGGREGATES];
};

struct walk {
    const struct description *description;
    struct slot *slots; /* by part */
    long long totals[MOST_AGGREGATES];
    struct multiset multisets[MOST_AGGREGATES];
    long long hash; /* of the values in the repetition under way */
    size_t work;    /* steps taken, so that a search can give up */
};

/* Looks ahead from an item, to what a condition may come to. */
struct lookahead {
    size_t known;          /* parts from this number on have no value yet */
    const struct part *at; /* NULL if everything is known */
    bool is_choosing;      /* `at` has no value yet, but will have one in `candidates` */
    struct range candidates;
    const struct part *place; /* the condition's */
    bool is_last_time;        /* that the condition is met, and not the next time */
    bool is_nested;           /* within the bounds of an unknown item: look no further */
};

void walk_open(struct walk *walk, const struct description *description);
void walk_close(struct walk *walk);
void walk_save(const struct walk *walk, struct checkpoint *checkpoint);
void walk_restore(struct walk *walk, const struct checkpoint *checkpoint);
void walk_restart(struct walk *walk, uint64_t aggregates);
void walk_feed(struct walk *walk, const struct part *item, struct text letters);

/* To be called on coming to any part. */
static inline void walk_enter(struct walk *walk, const struct part *part) {
    if (part->restarts != 0) {
        walk_restart(walk, part->restarts);
    }
}

/* Gives an item its value, and its letters if it is a word or a grid. False if it should have been
 * distinct, and is not. */
static inline bool walk_record(struct walk *walk, const struct part *item, long long value,
                               struct text letters) {
    walk->slots[item->slot] = (struct slot){value, (long long)letters.length};
    walk->hash = hash_with(walk->hash, value);
    if (item->feeds != 0) {
        walk_feed(walk, item, letters);
    }
    return !item->distinct || walk->totals[item->distinct->number] == 0;
}

/* These enclose each repetition. The second is false if the loop is distinct, and has had it. */
static inline long long walk_begin_repetition(struct walk *walk, const struct part *loop,
                                              long long position) {
    long long outer = walk->hash;
    walk->slots[loop->number].value = position;
    walk->hash = 0;
    return outer;
}

static inline bool walk_end_repetition(struct walk *walk, const struct part *loop,
                                       long long outer) {
    long long inner = walk->hash;
    walk->hash = hash_with(outer, inner);
    return !loop->distinct || multiset_add(&walk->multisets[loop->distinct->number], inner) == 0;
}

struct range estimate(struct walk *walk, const struct expression *expression,
                      const struct lookahead *lookahead);

static inline long long evaluate(struct walk *walk, const struct expression *expression) {
    static const struct lookahead ALL_KNOWN = {.known = SIZE_MAX};
    return expression->operation == CONSTANT ? expression->range.low
                                             : estimate(walk, expression, &ALL_KNOWN).low;
}

/* What a number, or the length of a word, may be here. It is empty if low > high. */
static inline struct range walk_bounds(struct walk *walk, const struct part *item) {
    struct range bounds = {evaluate(walk, item->low), evaluate(walk, item->high)};
    if (item->sorted && item->sorted->kind == AGGREGATE_MAX) {
        bounds.low = greater(bounds.low, walk->totals[item->sorted->number]);
    } else if (item->sorted) {
        bounds.high = lesser(bounds.high, walk->totals[item->sorted->number]);
    }
    return bounds;
}

/* How often a part's children come, each time that it does. */
struct range estimate_repetitions(struct walk *walk, const struct part *part,
                                  const struct lookahead *lookahead);

/* NULL for the usual space. */
static inline const char *separator_before(const struct walk *walk, const struct part *item) {
    const struct part *array = item->parent;
    return array->is_array && walk->slots[array->number].value != 0 ? array->separator
                                                                    : item->separator;
}

#endif
