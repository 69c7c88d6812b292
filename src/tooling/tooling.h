/* A built-in problem beyond its core, from which as_problem.h makes the problem that commands hold.
 * An `instance` is what the problem's core reads. */
#ifndef PURI_TOOLING_H
#define PURI_TOOLING_H

#include "base/core.h"
#include "gen/shape.h"
#include "judge/own_limit.h"
#include "tooling/witness_sink.h"

struct mistakes;
struct scene;

/* How a problem shows why its answer is right. */
struct picture_hooks {
    /* Gives the fields of the witness. */
    void (*witness)(const void *instance, const struct witness_sink *sink);
    void (*draw)(const void *instance, size_t picture, struct scene *scene);
    /* How many pictures the input has, where it holds many cases; optional. */
    size_t (*count)(const void *instance);
    /* Draws a learner's own output as far as it is legal, and gives it as a witness; optional.
     * What is wrong with it is left in `output->error`. */
    void (*replay)(const void *instance, struct reader *output, struct scene *scene,
                   const struct witness_sink *sink);
};

static inline size_t picture_count(const struct picture_hooks *picture, const void *instance) {
    return picture->count ? picture->count(instance) : 1;
}

/* Each list ends with a zeroed item. A hook that says "optional" may be NULL. */
struct tooling {
    const struct core *core;
    const char *title;     /* N_ */
    const char *technique; /* N_ */
    const char *source;    /* the judge and the number that it has there */
    unsigned milliseconds;
    unsigned megabytes;
    const struct own_limit *own_limits; /* optional */
    const struct bound *const *bounds;
    /* Time that grows as this power of the input's size, or a logarithm more, passes; optional. */
    double enough_exponent;

    /* Learners write a function, which SLUG_harness.EXT calls with the input as its arguments. */
    bool is_function;
    /* The file and table that packages carry, where NAME_core needs more than libc; optional. */
    const char *exported_core;

    const struct bound *size; /* what --size means */
    const struct shape *shapes;
    const struct suite_size *suite;  /* in rising size, ending at the contest's largest; optional */
    const struct mistakes *mistakes; /* optional */
    const struct picture_hooks *picture; /* optional */

    /* The instance as an input in the contest's exact layout. */
    void (*print)(const void *instance, struct writer *out);
    /* The instance as a function's arguments are written on its judge; optional. */
    void (*print_arguments)(const void *instance, struct writer *out);

    bool enumerates_all; /* the description lists all the legal inputs there are */

    /* The longest output that the judge reads to its end, where the usual rule is too tight;
     * optional. */
    size_t output_allowance;
};

#endif
