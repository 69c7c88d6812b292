/* How a problem shows why its answer is right. An `instance` is what its core reads. */
#ifndef PURI_PICTURE_HOOKS_H
#define PURI_PICTURE_HOOKS_H

#include "base/reader.h"
#include "tooling/witness_sink.h"

struct scene;

struct picture_hooks {
    /* Gives the fields of the witness. */
    void (*witness)(const void *instance, struct witness_sink *sink);
    void (*draw)(const void *instance, size_t picture, struct scene *scene);
    /* How many pictures the input has, where it holds many cases; optional. */
    size_t (*count)(const void *instance);
    /* Draws a learner's own output as far as it is legal, and gives it to any sink; optional.
     * What is wrong with it is left in `output->error`. */
    void (*replay)(const void *instance, struct reader *output, struct scene *scene,
                   struct witness_sink *sink);
};

static inline size_t picture_count(const struct picture_hooks *picture, const void *instance) {
    return picture->count ? picture->count(instance) : 1;
}

#endif
