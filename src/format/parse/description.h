/* A parsed description: a tree of parts, with expressions for their counts and bounds. */
#ifndef PURI_DESCRIPTION_H
#define PURI_DESCRIPTION_H

#include "base/failure.h"
#include "format/parse/range.h"
#include "memory/string_list.h"

enum {
    FORMAT_VERSION = 1,
    LONGEST_DESCRIPTION = 64 << 10,
    DEEPEST_NESTING = 16,
    LONGEST_INPUT = 64000000,
    MOST_VERTICES = 10000000,
    EDGE_BASE = 1 << 24, /* an aggregate keeps an edge as from * EDGE_BASE + to */
    MOST_AGGREGATES = 64,
    LETTER_CODES = 128
};

struct expression {
    enum operation operation;
    struct range range; /* over all inputs; a constant's is its value */
    struct part *part;  /* of VALUE and LENGTH; the loop of POSITION */
    const struct aggregate *aggregate;
    const struct expression *left;
    const struct expression *right;
    unsigned decimals; /* a real number is held as a whole one, times ten to this power */
    unsigned nodes;
    bool is_word;      /* only equality means anything */
    bool is_two_to_63; /* and held as one less */
};

enum aggregate_kind {
    AGGREGATE_SUM,
    AGGREGATE_MAX,
    AGGREGATE_MIN,
    AGGREGATE_COUNT,
    AGGREGATE_LOOKUP,
    AGGREGATE_REPEATS,
    AGGREGATE_DIFFERENT,
    AGGREGATE_CELLS, /* these two only keep what they are fed, for cell() and reaches() */
    AGGREGATE_EDGES
};

/* A running total, such as sum(N), which is updated whenever an item that feeds it gets a value. */
struct aggregate {
    enum aggregate_kind kind;
    unsigned number;
    struct part *item;
    const struct expression *argument; /* what is taken in; NULL for the item's own value */
    long long target;                  /* of AGGREGATE_COUNT */
    char letter;                       /* the same, where a word's letters are counted */
    const struct expression *call; /* of cell() or reaches(), with the two arguments as operands */
    const struct part *scope;      /* it starts afresh with this part; NULL for never */
};

/* Something that must hold further on, and so limits the choice of an earlier item. */
struct condition {
    const struct expression *test;
    const struct part *place;
    const struct condition *next;
};

struct letters {
    char list[LETTER_CODES]; /* as written, ended by a NUL */
    bool has[256];
};

/* A value that a grid of numbers has once, twice or at least once. */
struct mark {
    const struct aggregate *count;
    long long least;
    bool is_exact;
    const struct mark *next;
};

struct grid_rules {
    const struct expression *rows;
    const struct expression *columns;
    unsigned char least[LETTER_CODES]; /* cells that hold each letter */
    bool is_exact[LETTER_CODES];
    const struct mark *marks;         /* the same for numbers */
    const struct expression *corners; /* each NULL, or a constant: a number or a letter's code */
    const struct expression *border;
    const struct expression *diagonal;
    const struct aggregate *cells; /* of a symmetric grid of numbers */
    bool is_symmetric;
    bool is_spaced;
};

struct graph_rules {
    const struct expression *vertices;
    bool is_tree, is_rooted, is_simple, is_loopless, is_connected, is_acyclic, is_directed;
    bool is_ordered, is_from_zero;
    bool is_one_way; /* a path follows the edges' directions */
    /* A binary tree has a line for each vertex, with its two children. */
    const char *no_child; /* what stands for a missing one; NULL in any other graph */
    bool has_letters;     /* its vertices are A, B, C... */
    bool is_in_order;     /* line i is that of vertex i */
};

enum word_rule { WORD_FREE, WORD_BALANCED, WORD_INFIX, WORD_UNIQUE, WORD_SINGLE };

enum part_kind {
    PART_NUMBER,
    PART_CHOICE, /* also a fixed word */
    PART_WORD,
    PART_GRID,
    PART_LINE,
    PART_BLOCK,
    PART_REPEAT, /* also an array, a tree and a graph */
    PART_UNTIL,
    PART_EITHER,
    PART_REQUIRE
};

struct part {
    enum part_kind kind;
    size_t number; /* in the order of the text; the parts inside it go up to `last` */
    size_t last;
    size_t slot; /* its own number, unless another block of an `either` has the same name */
    size_t line;
    struct part *parent;
    struct part *loop;  /* the nearest around it */
    struct part *first; /* a loop has one child */
    struct part *next;

    const char *name; /* a `require`'s text; the closing line of `until`, or NULL for eof */
    struct part *named_before;
    const struct expression *low; /* of a number, or of a word's length */
    const struct expression *high;
    const struct expression *count; /* of `repeat`; the test of `require` */
    struct range range;             /* of the number or length, over all inputs */
    unsigned decimals;
    unsigned digits; /* to which a number is filled up with zeros, or 0 */
    /* What stands before an item, or between those of an array, in place of a space; or NULL. */
    const char *separator;
    bool has_separators; /* of a line, and of its items, which then need not end at a blank */
    /* In a function, what stands around it in JSON. It is no value of its own if it has no opening.
     */
    const char *opening;
    const char *closing;
    const char *label; /* the name of the argument that it is, if it is not an item */
    const char **words;
    size_t word_count;
    const struct letters *letters;
    const struct letters *initials; /* of a word whose first letter has a set of its own */
    struct grid_rules *grid;
    struct grid_rules *table; /* of the cell of a grid of numbers, which is an array in a loop */
    struct graph_rules *graph;
    const struct aggregate *distinct; /* of an item within its loop, or of a loop's repetitions */
    const struct aggregate *sorted;   /* the maximum so far if rising, or the minimum */
    bool is_array;
    bool is_hidden;   /* of a number after `let`, which an input does not show */
    bool is_measured; /* and which is itself a count or a length, so that it can be counted off */
    const struct expression *drives; /* or else a size that depends on it, as 2^k; or NULL */
    bool is_retried;                 /* of a line whose items must name a fitting cell or vertex */
    bool is_trimmed;                 /* of a word that neither begins nor ends with a space */
    enum word_rule rule;
    size_t longest_operand; /* of WORD_INFIX */

    uint64_t feeds;    /* a bit for each aggregate that takes in its values */
    uint64_t restarts; /* and for each that starts afresh here */
    const struct condition *conditions;
    const struct part *limit_partner; /* the next size that is under one limit with this one */
    bool is_size;      /* a count or a length depends on it, or it has a length to choose */
    bool has_sizes;    /* some part inside it is one */
    bool has_counts;   /* and not just a word's length: a loop with these is one of cases */
    bool counts_cases; /* it is the count of a loop that has counts */
    bool counts_words; /* or of one whose only sizes are the lengths of words */
    bool counts_vertices;
    const struct graph_rules *counts_edges_of;
    bool is_pattern; /* a word that may be sought in a longer one, or the length of such a word */
    bool is_side;    /* it counts both the rows and the columns of something */
    bool is_referenced; /* the upper bound of a later number depends on it */
};

struct description {
    struct part *root;
    struct part **parts; /* by number */
    size_t part_count;
    struct aggregate aggregates[MOST_AGGREGATES];
    unsigned aggregate_count;
    struct string_list guesses; /* by line, from 0: its text if it is marked as a guess, or NULL */
    bool has_unread;            /* some of those are sentences that were not understood */
    const struct condition *answer_tests;
    bool is_function;
    bool has_many_answers;
    bool fixes_first_word;     /* of those */
    bool ignores_case;         /* of the output */
    const char *function_name; /* optional */
    struct string_list arguments;
    unsigned unordered; /* as in struct prototype */
    bool can_fail;      /* choosing each item within its bounds is not sure to give a legal input */
    bool limits_sizes;  /* a `require` holds sizes below a constant */
};

/* False, with a placed error, if the source is malformed. The tree lives in the arena. */
bool parse_description(struct text source, struct arena *arena, struct description *description,
                       puri_error *error);

static inline struct quotation quote_string(const char *string) {
    return quote(string, strlen(string));
}

/* Before a value in JSON that follows this byte. */
static inline bool needs_comma(char before) {
    return before != '[' && before != '\n';
}

static inline bool is_inside(const struct part *inner, const struct part *outer) {
    return inner->number >= outer->number && inner->number <= outer->last;
}

static inline bool is_test(const struct expression *expression) {
    return expression->operation >= IS_PRIME;
}

static inline long long initial_total(const struct aggregate *aggregate) {
    struct range range = aggregate->argument ? aggregate->argument->range : aggregate->item->range;
    if (aggregate->kind == AGGREGATE_MAX) {
        return range.low;
    }
    return aggregate->kind == AGGREGATE_MIN ? range.high : 0;
}

static inline bool is_loop(const struct part *part) {
    return part->kind == PART_REPEAT || part->kind == PART_UNTIL;
}

/* An array, or a word of one length, that is alone on the only line of a loop. */
static inline bool is_table_row(const struct part *part) {
    return (part->is_array || (part->kind == PART_WORD && !part->is_size)) && part->loop &&
           part->number == part->loop->number + 3 && part->last == part->loop->last &&
           !part->loop->has_sizes;
}

/* A graph's loop is followed by its line, and that by two vertices, or three in a binary tree. */
static inline bool is_vertex(const struct part *item) {
    return item->loop && item->loop->graph &&
           item->number <= item->loop->number + 3 + (item->loop->graph->no_child != NULL);
}

static inline const struct grid_rules *grid_rules_of(const struct part *item) {
    return item->grid ? item->grid : item->table;
}

/* How many values a hidden number is tried with, at most, when an input is read. */
static inline long long tries_for(const struct part *item) {
    enum { MEASURED_TRIES = 6 }; /* the greatest, the count, and a few less for what follows */
    return item->is_measured         ? MEASURED_TRIES
           : item->low == item->high ? 1
                                     : plus(minus(item->range.high, item->range.low), 1);
}

/* Two numbers side by side with the same bounds, such as a point or two things to be joined. */
static inline bool opens_pair(const struct part *item) {
    const struct part *next = item->next;
    return item->kind == PART_NUMBER && next && next->kind == PART_NUMBER && !item->is_size &&
           !next->is_size && !is_vertex(item) && !item->is_hidden &&
           item->range.low == next->range.low && item->range.high == next->range.high;
}

#endif
