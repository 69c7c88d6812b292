/* After a TLE or an MLE, runs the failing shape at other sizes, cold and alone, to see how the cost
 * grows. The verdict is already certain, so no run is long and the whole takes a few seconds.
 *
 * The smallest size shows the cost of starting. Sizes then rise until the cost can be measured, and
 * from there by steps that should each about triple it. A run that does not finish is a ceiling,
 * which later sizes stay under.
 *
 * A shape of few sizes, such as `maximum`, needs a stand-in: the same maker and variant under
 * another name, or else the dearest of those that there is time to try at one middling size. */
#ifndef PURI_MEASURING_H
#define PURI_MEASURING_H

#include "judge/report.h"
#include "judge/screening.h"

enum { BYTE_VALUES = 256 };

struct shape_choice {
    size_t size;              /* at which shapes are tried; 0 once one is chosen */
    size_t failing_size;      /* which a shape must take too */
    const struct shape *next; /* to try */
    double highest_cost;      /* the best one's so far, which is the measuring's shape */
    double deadline;
};

struct measuring {
    struct screening *screening;
    struct conditions usual; /* the screening's, to be put back */
    struct growth *growth;
    const struct shape *shape;
    struct shape_choice choice;
    double failing_mix[BYTE_VALUES]; /* the share of the input that each byte makes up */
    size_t first_step;               /* the size that follows the smallest */
    size_t draws;
    double seconds_spent; /* of processor time */
};

/* True if it has begun a search on the screening, after which it is to be ended. */
bool measuring_begin(struct measuring *measuring, struct report *report,
                     struct screening *screening, double now);
void measuring_end(struct measuring *measuring);

#endif
