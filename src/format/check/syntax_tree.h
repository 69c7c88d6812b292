/* An input as read by its description: an array with a node for each part as it came, each before
 * those inside it. It can be edited and written out again. */
#ifndef PURI_SYNTAX_TREE_H
#define PURI_SYNTAX_TREE_H

#include "base/writer.h"
#include "format/parse/description.h"

#include <stdlib.h>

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
struct syntax_tree {
    struct node *nodes;
    size_t count;
    struct writer letters;
};

enum layout { LAYOUT_EXACT, LAYOUT_LINES, LAYOUT_WORDS }; /* how much of it must be kept */

static inline void syntax_tree_release(struct syntax_tree *tree) {
    free(tree->nodes);
    writer_release(&tree->letters);
    *tree = (struct syntax_tree){0};
}

static inline char *letters_of(const struct syntax_tree *tree, const struct node *node) {
    return tree->letters.buffer + node->value;
}

static inline size_t area_of(const struct node *node) {
    return (size_t)node->rows * node->columns;
}

#endif
