/* What is known part of the way through an input, whether it is being read, made or rewritten. */
#ifndef PURI_WALK_H
#define PURI_WALK_H

#include "base/writer.h"
#include "format/parse/description.h"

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

/* To be called on coming to any part. */
void walk_enter(struct walk *walk, const struct part *part);

/* Gives an item its value, and its letters if it is a word or a grid. False if it should have been
 * distinct, and is not. */
bool walk_record(struct walk *walk, const struct part *item, long long value, struct text letters);

/* These enclose each repetition. The second is false if the loop is distinct, and has had it. */
long long walk_begin_repetition(struct walk *walk, const struct part *loop, long long position);
bool walk_end_repetition(struct walk *walk, const struct part *loop, long long outer);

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
    if (item->sorted) {
        const long long last = walk->accumulators[item->sorted->number].total;
        bounds = item->sorted->kind == AGGREGATE_MAX
                     ? (struct range){greater(bounds.low, last), bounds.high}
                     : (struct range){bounds.low, lesser(bounds.high, last)};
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
