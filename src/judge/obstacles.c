#include "judge/obstacles.h"

#include "base/sizes.h"
#include "memory/must.h"

#include <math.h>

enum { TINY_SHARE_OF_SIZES = 8 };

static const double LEEWAY = 3;
static const double HANG_SECONDS = 4; /* leaves room for a table that is filled at the start */
static const double CLOSE_SHARE = 0.7;
static const double HANDICAPPED_SHARE = 0.9;

bool is_tiny(const struct problem *problem, const struct trial *trial) {
    const struct origin *origin = &trial->origin;
    if (trial->input.length > TINY_BYTES || !origin->shape) {
        return is_slight(must_text(&trial->input));
    }
    /* Bytes do not tell all: a short input may hold a huge number. */
    const size_t tiny_size =
        larger((size_t)problem->size->min, (size_t)problem->size->max / TINY_SHARE_OF_SIZES);
    if (origin->size != 0) {
        return origin->size <= smaller(tiny_size, TINY_BYTES);
    }
    return is_example(origin) || !problem->enumerates_all || origin->seed == 1;
}

double seconds_with_leeway(const struct problem *problem, const struct trial *trial, double limit) {
    return is_tiny(problem, trial) ? fmax(limit, fmin(LEEWAY * limit, HANG_SECONDS))
                                   : LEEWAY * limit;
}

double grant_handicap(double handicap, struct allowance *allowance) {
    const double longest = handicap > 1 ? HANDICAPPED_SHARE * allowance->seconds : INFINITY;
    allowance->seconds *= fmax(handicap, 1);
    return longest;
}

bool is_close_call(const struct trial *trial, double limit) {
    return trial->verdict == VERDICT_AC && trial->run.seconds > CLOSE_SHARE * limit;
}
