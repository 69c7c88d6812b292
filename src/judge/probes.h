/* The small inputs on which a wrong program is examined, and what it has said on them. */
#ifndef PURI_PROBES_H
#define PURI_PROBES_H

#include "judge/problem.h"
#include "memory/hash_table.h"
#include "text/text_lines.h"

enum { MOST_PROBE_BYTES = 1000 };

enum probe_state {
    PROBE_UNASKED,
    PROBE_ASKED,
    PROBE_RIGHT,
    PROBE_WRONG,
    PROBE_CRASHED /* or hung: there is no output */
};

/* Outputs are as the problem summarizes them. */
struct probe {
    struct text input;
    const void *instance;
    struct text truth;
    struct text output;
    enum probe_state state;
};

/* The example, the tiniest inputs and every shape at small sizes, mixed, in an order that is always
 * the same. They are made only when asked for. */
struct probes {
    const struct problem *problem;
    struct arena arena;
    struct probe **all;
    size_t count;
    struct hash_table seen;
    uint64_t attempts;

    const struct shape *shape; /* the next to be used */
    struct writer made;
};

/* Number `index` of that order, or NULL if there are fewer. */
struct probe *probes_at(struct probes *probes, size_t index);

/* A probe outside the order, or NULL if it has been made before. `expected` may have NULL bytes. */
struct probe *probes_add(struct probes *probes, struct text input, struct text expected);

/* NULL if the program crashed or hung. */
void probes_hear(struct probes *probes, struct probe *probe, const struct text *output);

void probes_release(struct probes *probes);

/* A legal input as the problem's core reads it. It may point into `input`. */
void *instance_of(const struct problem *problem, struct text input, struct arena *arena);

/* Replaces `out`, and otherwise does as `answer` of `struct mistakes`. */
bool answer_as(const struct problem *problem, const struct model *model, const void *instance,
               struct writer *out);

#endif
