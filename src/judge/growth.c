#include "judge/growth.h"

#include <math.h>

enum { MOST_FITTED = 4 };

static const double NOISE_SECONDS = 0.003;
static const double NOISE_MEGABYTES = 2;
static const double NOISE_SHARE_OF_START = 0.6;
/* Costs far below the largest still show caches, a JIT's warming and the lower terms. */
static const double WIDEST_SPAN = 20;
static const double NARROWEST_SPAN = 2;
static const double STEEPEST_POWER = 4;
/* How far a sample may lie from the fitted line, and a lower bound above it, as factors. */
static const double WORST_SCATTER = 1.5;
static const double WORST_SHORTFALL = 4;
/* A run that was stopped stands out only from runs that cost this many times less. */
static const double LEAST_JUMP = 3;

static double start_cost(const struct growth *growth) {
    double least = INFINITY;
    for (size_t i = 0; i < growth->count; i++) {
        least = fmin(least, growth->samples[i].cost);
    }
    return least;
}

static double noise_of(const struct growth *growth) {
    return fmax(growth->is_of_memory ? NOISE_MEGABYTES : NOISE_SECONDS,
                NOISE_SHARE_OF_START * start_cost(growth));
}

double net_cost(const struct growth *growth, const struct sample *sample) {
    double net = sample->cost - start_cost(growth);
    return net > noise_of(growth) ? net : 0;
}

/* Logarithms, of the largest samples that finished, from the largest down. */
struct points {
    double sizes[MOST_FITTED];
    double lengths[MOST_FITTED];
    double costs[MOST_FITTED];
    size_t count;
};

static struct points points_up_to(const struct growth *growth, size_t end) {
    struct points points = {0};
    for (size_t i = end; i-- > 0 && points.count < MOST_FITTED;) {
        const struct sample *sample = &growth->samples[i];
        double net = net_cost(growth, sample);
        if (net == 0 || (points.count >= 2 && points.costs[0] - log(net) > log(WIDEST_SPAN))) {
            break;
        }
        points.sizes[points.count] = log((double)sample->size);
        points.lengths[points.count] = log((double)sample->length);
        points.costs[points.count++] = log(net);
    }
    return points;
}

struct line {
    double x; /* a point on it */
    double y;
    double slope;
    double scatter;
};

static double height_at(struct line line, double x) {
    return line.y + line.slope * (x - line.x);
}

/* By least squares. */
static struct line line_through(const double *xs, const double *ys, size_t count) {
    struct line line = {0};
    for (size_t i = 0; i < count; i++) {
        line.x += xs[i] / (double)count;
        line.y += ys[i] / (double)count;
    }
    double spread = 0;
    for (size_t i = 0; i < count; i++) {
        spread += (xs[i] - line.x) * (xs[i] - line.x);
        line.slope += (xs[i] - line.x) * (ys[i] - line.y);
    }
    line.slope = spread > 0 ? line.slope / spread : 0;
    for (size_t i = 0; i < count; i++) {
        line.scatter = fmax(line.scatter, fabs(ys[i] - height_at(line, xs[i])));
    }
    return line;
}

/* The power of the size that the input's cells or items are: 0 where they do not grow with it, and
 * NAN where they follow no whole power. Bytes only approximate them, as headers and digits count.
 */
static double dimension_of(const struct growth *growth, const struct points *points) {
    const size_t least = points->count - 1;
    struct line near = line_through(points->sizes, points->lengths, points->count);
    double far = (log((double)growth->full_length) - points->lengths[least]) /
                 (log((double)growth->full_size) - points->sizes[least]);
    bool is_whole =
        fabs(far - round(far)) < 0.25 && fabs(near.slope - round(far)) < 0.5 && near.scatter < 0.1;
    return is_whole ? round(far) : far < 0.5 && near.slope < 0.5 ? 0 : NAN;
}

static enum trend fit_power(struct growth *growth, const struct points *points,
                            const struct sample *unfinished) {
    const double dimension = dimension_of(growth, points);
    const bool is_by_bytes = isnan(dimension);
    growth->is_against_size = dimension == 0;
    struct line line =
        line_through(is_by_bytes ? points->lengths : points->sizes, points->costs, points->count);
    double exponent = line.slope / (dimension >= 1 ? dimension : 1);
    if (line.scatter > log(WORST_SCATTER) || exponent <= 0) {
        return exponent > 2 * STEEPEST_POWER ? TREND_EXPLOSIVE : TREND_UNCLEAR;
    }
    if (exponent > STEEPEST_POWER) {
        return TREND_EXPLOSIVE;
    }
    double start = start_cost(growth);
    if (unfinished) {
        double x = log((double)(is_by_bytes ? unfinished->length : unfinished->size));
        if (WORST_SHORTFALL * exp(height_at(line, x)) < unfinished->cost - start) {
            return TREND_UNCLEAR;
        }
    }
    double full = log((double)(is_by_bytes ? growth->full_length : growth->full_size));
    double full_cost = fmax(growth->least_full_cost, start + exp(height_at(line, full)));
    /* A power that stays within the limit is not why the program failed. */
    if (full_cost < growth->limit) {
        return TREND_UNMEASURED;
    }
    growth->exponent = exponent;
    growth->times_over = full_cost / growth->limit;
    return TREND_POWER;
}

/* If not, the inputs differ in more than size. */
static bool does_cost_keep_rising(const struct growth *growth, size_t end) {
    double highest = 0;
    for (size_t i = 0; i < end; i++) {
        double net = net_cost(growth, &growth->samples[i]);
        if (WORST_SCATTER * fmax(net, 2 * noise_of(growth)) < highest) {
            return false;
        }
        highest = fmax(highest, net);
    }
    return true;
}

static bool is_jump(const struct growth *growth, const struct sample *low,
                    const struct sample *stopped) {
    return sample_has_overrun(growth, stopped) && LEAST_JUMP * low->cost < stopped->cost;
}

static enum trend trend_of(struct growth *growth) {
    const struct sample *samples = growth->samples;
    size_t finished = 0;
    while (finished < growth->count && sample_is_finished(&samples[finished])) {
        finished++;
    }
    const struct sample *unfinished = finished < growth->count ? &samples[finished] : NULL;
    if (unfinished && unfinished->verdict != VERDICT_TLE && unfinished->verdict != VERDICT_MLE) {
        return TREND_UNCLEAR;
    }
    const struct sample *last = &samples[growth->count - 1];
    bool ends_with_ease = sample_is_finished(last) && net_cost(growth, last) < growth->limit / 10;
    if (ends_with_ease &&
        (unfinished ? last->length >= unfinished->length && is_jump(growth, last, unfinished)
                    : last->size == growth->full_size)) {
        return growth->is_stand_in ? TREND_UNMEASURED : TREND_UNRELATED;
    }
    /* Samples have all of the memory but less than the time, which a slow start alone may use up.
     */
    if (finished == 0) {
        bool is_certain = growth->is_failure_small || growth->is_of_memory;
        return is_certain && sample_has_overrun(growth, samples) ? TREND_ALWAYS : TREND_UNMEASURED;
    }
    if (!does_cost_keep_rising(growth, finished)) {
        return TREND_UNCLEAR;
    }
    const struct points points = points_up_to(growth, finished);
    if (points.count >= 2 &&
        points.costs[0] - points.costs[points.count - 1] >= log(NARROWEST_SPAN)) {
        return fit_power(growth, &points, unfinished);
    }
    if (!unfinished) {
        return growth->is_stand_in ? TREND_UNMEASURED : TREND_UNCLEAR;
    }
    const struct sample *before = unfinished - 1;
    if (points.count == 0) {
        bool is_sudden =
            unfinished->size <= 2 * before->size && is_jump(growth, before, unfinished);
        return is_sudden ? TREND_SUDDEN : TREND_UNCLEAR;
    }
    /* The cost has begun to rise, and the next sample is only known to be far above it. */
    double step = fmax(log((double)unfinished->length / (double)before->length),
                       log((double)unfinished->size / (double)before->size));
    double least_rise = log(unfinished->cost - start_cost(growth)) - points.costs[0];
    return least_rise > STEEPEST_POWER * step ? TREND_EXPLOSIVE : TREND_UNCLEAR;
}

void growth_conclude(struct growth *growth) {
    growth->trend = growth->count >= 2 ? trend_of(growth) : TREND_UNMEASURED;
}
