/* A program that takes long over a tiny input is most likely stuck, but it takes the whole time
 * limit to be sure. So in a hunt such a run is stopped early, the counted variant says which loop
 * it is in, and only then is the case run again for its verdict. */
#ifndef PURI_HANG_H
#define PURI_HANG_H

#include "judge/trial.h"
#include "language/program.h"
#include "memory/must.h"

/* What the counted variant's run is allowed. */
enum { COUNTING_SECONDS = 2 };

struct hang {
    double patience;    /* after which a run is stopped to be looked into; 0 for never */
    struct cause cause; /* without a kind, no loop is known */
    struct writer input;
};

/* How long the case may run before it is looked into; INFINITY if it is not to be. */
double hang_patience(const struct hang *hang, const struct problem *problem,
                     const struct trial *trial);

/* The loop that the counted variant has named on the trial's input, if it has. */
struct cause loop_named_in(struct text errors, const struct program *program,
                           const struct trial *trial);

/* Takes what the counted variant wrote. The next run gets longer, in case this one ends. */
void hang_hear(struct hang *hang, struct text errors, const struct program *program,
               const struct trial *trial);

static inline bool hangs_on(const struct hang *hang, const struct trial *trial) {
    return hang->cause.kind && same_text(must_text(&hang->input), must_text(&trial->input));
}

#endif
