/* The validator: follows a description's lines, loops and alternatives through an input. */
#ifndef PURI_READ_INPUT_H
#define PURI_READ_INPUT_H

#include "format/check/syntax_tree.h"

struct violation {
    puri_error error;
    const struct part *part; /* of the description */
};

/* Whether the input is legal. `tree` and `fault` may be NULL. */
bool read_input(const struct description *description, struct text input, enum layout layout,
                struct syntax_tree *tree, struct violation *fault);

#endif
