/* The shrinker: a numbered menu of edits to an input's tape, coarsest first. An edit need not keep
 * the input legal or make it simpler, as writing it out mends much and the rest is checked. */
#ifndef PURI_SIMPLIFY_H
#define PURI_SIMPLIFY_H

#include "format/tape.h"
#include "judge/problem.h"

enum candidate simplify(const struct description *description, struct text input, size_t step,
                        struct writer *out);

enum { LEAST_LONG_NUMBER = 10000 };

/* What its pieces share. Each offers its edits in the manner of gen/shrink.h. */
struct editing {
    const struct description *description;
    struct tape tape;
    struct shrink shrink;
    struct cut cut;
};

bool offer_cuts(struct editing *editing);
bool offer_letters(struct editing *editing);
bool offer_values(struct editing *editing);

/* Lower is simpler. */
unsigned letter_rank(const struct part *item, char letter);

#endif
