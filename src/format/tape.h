/* An input as read by its description: a node for each part as it came, each before those inside
 * it. It can be edited and written out again. */
#ifndef PURI_TAPE_H
#define PURI_TAPE_H

#include "base/writer.h"
#include "format/description.h"
#include "gen/shrink.h"

struct node {
    const struct part *part;
    /* A number; a choice's index; a loop's count; where in `letters` a word or a grid starts. */
    long long value;
    uint32_t end;  /* the node after all those inside it */
    uint32_t rows; /* a word has one */
    uint32_t columns;
    bool is_dropped; /* of a repetition */
};

/* Start from `{0}`. */
struct tape {
    struct node *nodes;
    size_t count;
    struct writer letters;
};

enum layout { LAYOUT_EXACT, LAYOUT_LINES, LAYOUT_WORDS }; /* how much of it must be kept */

struct fault {
    puri_error error;
    const struct part *part; /* of the description */
};

/* Whether the input is legal. `tape` and `fault` may be NULL. */
bool read_input(const struct description *description, struct text input, enum layout layout,
                struct tape *tape, struct fault *fault);

/* What goes from a loop, a word or a grid that is longer than its count now allows. */
struct cut {
    size_t node;      /* the count that was lowered, or the `until` or word that loses the span */
    struct span span; /* empty for no cut */
    size_t across;    /* the span's start in a grid's columns, and in the rows of a table */
};

/* Replaces `out` with the tape in the exact layout. Numbers are brought within their bounds as
 * those now stand, and a grid's fixed cells are put back. False if something is too short. */
bool write_tape(const struct description *description, const struct tape *tape, struct cut cut,
                struct writer *out);

void tape_release(struct tape *tape);

static inline char *letters_of(const struct tape *tape, const struct node *node) {
    return tape->letters.buffer + node->value;
}

static inline size_t area_of(const struct node *node) {
    return (size_t)node->rows * node->columns;
}

#endif
