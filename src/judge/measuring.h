/* After a TLE or an MLE, runs the failing shape at other sizes, cold and alone, to see how the cost
 * grows. The verdict is already certain, so no run is long and the whole takes a few seconds.
 *
 * The smallest size shows the cost of starting. Sizes then rise until the cost can be measured, and
 * from there by steps that should each about triple it. A run that does not finish is a ceiling,
 * which later sizes stay under. */
#ifndef PURI_MEASURING_H
#define PURI_MEASURING_H

#include "judge/report.h"
#include "judge/screening.h"

enum { BYTE_VALUES = 256 };

struct measuring {
    struct screening *screening;
    struct conditions usual; /* the screening's, to be put back */
    struct growth *growth;
    const struct shape *shape;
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
