/* The validator: follows a description's lines, loops and alternatives through an input. */
#ifndef PURI_READ_INPUT_H
#define PURI_READ_INPUT_H

#include "format/check/syntax_tree.h"
#include "format/check/walk.h"

/* Whether the input is legal. `tree` and `error` may be NULL. */
bool read_input(const struct description *description, struct text input, enum layout layout,
                struct syntax_tree *tree, puri_error *error);

/* The part of the description that an input in the exact layout breaks, or NULL. */
const struct part *broken_part(const struct description *description, struct text input);

/* Opens `walk`, and leaves it as it stands after an input in the exact layout, if that is legal. */
bool walk_through(const struct description *description, struct text input, struct walk *walk);

#endif
