/* The tiny inputs of a description, smallest first. */
#ifndef PURI_TINY_INPUTS_H
#define PURI_TINY_INPUTS_H

#include "format/generate/generator.h"
#include "memory/string_set.h"

/* Start from `{0}`. */
struct tiny_inputs {
    bool is_listed;
    struct string_set set; /* its items are sorted, so no more may be added */
};

/* Whether the description has so few inputs that all of them are listed. */
bool has_few_inputs(const struct description *description);

/* `options` gives the room. */
void list_tiny_inputs(const struct description *description, struct generator_options options,
                      struct tiny_inputs *list);

#endif
