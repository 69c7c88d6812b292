/* A problem as judging sees it: text in, text out. Every hook gets `self` first, and replaces what
 * `out`, a writer without a sink, held. Every input that a hook makes passes `validate`. */
#ifndef PURI_PROBLEM_H
#define PURI_PROBLEM_H

#include "base/writer.h"
#include "gen/shape.h"
#include "judge/comparison.h"
#include "judge/mistake.h"
#include "judge/run.h"

enum { MOST_SHAPES = 64 };

enum candidate {
    CANDIDATE_READY,
    CANDIDATE_SKIPPED, /* illegal in the contest: go on to the next */
    CANDIDATE_NONE_LEFT
};

/* A line of a description that was drafted from a sample, and that nobody has checked. */
struct guess {
    size_t line;
    const char *text;
};

/* Each list ends with a zeroed item. */
struct problem {
    const void *self;
    const struct bound *size;
    const struct shape *shapes;
    const struct rung *suite;    /* in rising size, ending at the contest's largest */
    bool enumerates_all;         /* the enumerated inputs are all the legal ones there are */
    const struct guess *guesses; /* NULL for none; with any, a valid input may still be illegal */
    size_t output_allowance;     /* the longest output that is read, if more than is usual */
    struct comparison comparison;
    bool is_package; /* to whose format an overrun of memory is RE, and any class may hold main */

    /* A user's own problem has programs in place of some hooks: see assistants.h. */
    bool has_program[ACTOR_COUNT];
    double reference_seconds; /* its time limit */

    puri_status (*validate)(const void *self, struct text input, puri_error *error);
    /* The same for an input in any layout, which it puts in the exact one. */
    puri_status (*respell)(const void *self, struct text input, struct writer *out,
                           puri_error *error);
    /* Optional. */
    void (*solve)(const void *self, struct text input, struct writer *out);
    /* Only where many answers are right: PURI_WRONG_ANSWER has its objection placed in `output`. */
    puri_status (*check)(const void *self, struct text input, struct text output,
                         puri_error *objection);

    /* Optional. Numbered from 1. */
    enum candidate (*example)(const void *self, uint64_t number, struct writer *out);
    /* Optional. The small inputs in turn, smallest first, from 0. */
    enum candidate (*enumerate)(const void *self, uint64_t index, struct writer *out);
    /* With a generator, it writes the seed for that. PURI_TOO_LARGE means that a description was
     * too large to be refused at once, and cannot be met. Any other failure is the hook's own
     * fault. */
    puri_status (*generate)(const void *self, const struct shape *shape, uint64_t seed, size_t size,
                            struct writer *out, puri_error *error);
    /* Optional. Simplification number `step`, from 0, coarsest first; each is strictly simpler. */
    enum candidate (*simpler)(const void *self, struct text input, size_t step, struct writer *out);

    /* Optional, and with it the hooks below, each of which applies one of its own to a text. */
    const struct mistakes *mistakes;
    bool (*answer_as)(const void *self, const struct model *model, struct text input,
                      struct writer *out);
    void (*summarize)(const void *self, struct text input, struct text output, struct writer *out);
    void (*keep_cases)(const void *self, struct text input, size_t first, size_t most,
                       struct writer *out);
    bool (*has_trait)(const void *self, const struct trait *trait, struct text input);
};

#endif
