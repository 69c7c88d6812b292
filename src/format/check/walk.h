/* What is known part of the way through an input, whether it is being read, made or rewritten. */
#ifndef PURI_WALK_H
#define PURI_WALK_H

#include "base/writer.h"
#include "format/check/graph_check.h"

struct slot {
    long long value;  /* an item's latest; a loop's position, from 0 */
    long long length; /* a word's; a loop's count */
};

/* What an aggregate has taken in. Only those that look values up keep them. */
struct accumulator {
    long long total;
    struct hash_table counts;
    long long *values; /* in order, so that the latest can be taken back */
    size_t value_count;
    struct search search; /* of the edges, from when it is first asked */
};

/* All that a failed attempt must put back. */
struct checkpoint {
    long long hash;
    long long totals[MOST_AGGREGATES];
    size_t value_counts[MOST_AGGREGATES];
};

struct walk {
    const struct description *description;
    struct slot *slots; /* by part */
    struct accumulator accumulators[MOST_AGGREGATES];
    long long hash;      /* of the values in the repetition under way */
    struct range answer; /* any number, until the reference has given one */
    size_t work;         /* steps taken, so that a search can give up */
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

/* The rare and slow parts of what follows, which runs for every item. */
void walk_restart(struct walk *walk, uint64_t aggregates);
void walk_feed(struct walk *walk, const struct part *item, long long value, struct text letters);
struct range walk_narrow(struct walk *walk, const struct part *item, struct range bounds);
/* False if the aggregate has had the value before. */
bool walk_add_value(struct walk *walk, const struct aggregate *aggregate, long long value);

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
        walk_feed(walk, item, value, letters);
    }
    return !item->distinct || walk->accumulators[item->distinct->number].total == 0;
}

/* These enclose each repetition. The second is false if the loop is distinct, and has had it. */
static inline long long walk_begin_repetition(struct walk *walk, const struct part *loop,
                                              long long position) {
    const long long outer = walk->hash;
    walk->slots[loop->number].value = position;
    walk->hash = 0;
    return outer;
}

static inline bool walk_end_repetition(struct walk *walk, const struct part *loop,
                                       long long outer) {
    const long long inner = walk->hash;
    walk->hash = hash_with(outer, inner);
    return !loop->distinct || walk_add_value(walk, loop->distinct, inner);
}

struct range estimate(struct walk *walk, const struct expression *expression,
                      const struct lookahead *lookahead);

static const struct lookahead ALL_KNOWN = {.known = SIZE_MAX};

static inline long long evaluate(struct walk *walk, const struct expression *expression) {
    return expression->operation == CONSTANT ? expression->range.low
                                             : estimate(walk, expression, &ALL_KNOWN).low;
}

/* A `require` on the answer is taken to hold. */
static inline bool holds(struct walk *walk, const struct part *require) {
    return estimate(walk, require->count, &ALL_KNOWN).high != 0;
}

/* What a number, or the length of a word, may be here. It is empty if low > high. */
static inline struct range walk_bounds(struct walk *walk, const struct part *item) {
    const struct range bounds = {evaluate(walk, item->low), evaluate(walk, item->high)};
    return item->sorted || item->table ? walk_narrow(walk, item, bounds) : bounds;
}

/* Where the cell that a call of cell() names stands among its grid's, or -1 if that is not known or
 * there is no such cell. */
long long index_of_cell(struct walk *walk, const struct aggregate *cells,
                        const struct lookahead *lookahead);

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
