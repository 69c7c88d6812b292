/* After a TLE or an MLE, runs the failing shape at other sizes, cold and alone, to see how the cost
 * grows. The verdict is already certain, so no run is long and the whole takes a few seconds.
 *
 * The smallest size shows the cost of starting. Sizes then rise until the cost can be measured, and
 * from there by steps that should each about triple it. A run that does not finish is a ceiling,
 * which later sizes stay under.
 *
 * A shape of few sizes, such as `maximum`, needs a stand-in: the same maker and variant under
 * another name, or else the dearest of those that there is time to try at one middling size. */
#include "base/sizes.h"
#include "judge/phase.h"
#include "memory/must.h"

#include <math.h>

enum { MIDDLING_SHARE = 3, SEEDS_TO_CHOOSE = 3 };
enum { FIRST_STEP_SHARE = 32, SMALL_SIZE = 12, MOST_SEEDS = 40, MOST_BYTES_MADE = 4 * MEBIBYTE };

static const double RUN_SECONDS = 0.8;
static const double ALL_SECONDS = 2.5; /* of processor time, after which no run starts */
static const double WALL_SECONDS = 10; /* for a busy machine, or a slow reference */
static const double CHOICE_SECONDS = 1;
static const double CHOICE_WALL_SECONDS = 4;
static const double CLEARLY_DEARER = 1.3;
static const double NEARLY_FULL = 0.8;
static const double LEANING_TO_LENGTH = 0.1;
/* A slower start hides much of the cost, so there the first sign of a rise shortens the steps. */
static const double QUICK_START = 0.02;
static const double RISE_PER_STEP = 3;
/* No run is aimed at more than this share of what would stop it. */
static const double HIGHEST_AIM = 0.75;

enum { BYTE_VALUES = 256 };

struct shape_choice {
    size_t size;              /* at which shapes are tried; 0 once one is chosen */
    size_t failing_size;      /* which a shape must take too */
    const struct shape *next; /* to try */
    double highest_cost;      /* the best one's so far, which is the measuring's shape */
    double deadline;
};

struct measuring {
    const struct judging *judging;
    struct growth *growth;
    const struct shape *shape;
    struct shape_choice choice;
    double failing_mix[BYTE_VALUES]; /* the share of the input that each byte makes up */
    size_t first_step;               /* the size that follows the smallest */
    size_t draws;
    double seconds_spent; /* of processor time */
};

/* A runtime may refuse memory that was never touched. */
static double cost_of(const struct growth *growth, const struct trial *trial) {
    double least = trial->verdict == VERDICT_MLE ? growth->limit : 0;
    return growth->is_of_memory ? fmax((double)trial->run.memory / MEBIBYTE, least)
                                : trial->run.seconds;
}

static void add_sample(struct growth *growth, const struct trial *trial) {
    const size_t size = trial->origin.size;
    size_t at = growth->count++;
    for (; at > 0 && growth->samples[at - 1].size > size; at--) {
        growth->samples[at] = growth->samples[at - 1];
    }
    growth->samples[at] = (struct sample){size, trial->input.length, cost_of(growth, trial),
                                          trial->verdict, trial->has_expected};
}

/* From the largest sample that finished, and the one before it. 1 where no step is worth taking. */
static double next_factor(const struct growth *growth, const struct sample *last) {
    const double start = growth->samples[0].cost;
    double net = net_cost(growth, last);
    bool is_stirring = last->cost > 1.15 * start && start > QUICK_START;
    double boldest = last->size < SMALL_SIZE || (net == 0 && is_stirring) ? 1.3 : 2;
    if (net == 0 || last == growth->samples) {
        return boldest;
    }
    double before = fmax(last[-1].cost - start, net / 100);
    double power = log(net / before) / log((double)last->size / (double)last[-1].size);
    double room = HIGHEST_AIM * (growth->is_of_memory ? growth->limit : RUN_SECONDS) / last->cost;
    return room < 1.4 ? 1 : fmin(boldest, pow(fmin(RISE_PER_STEP, room), 1 / fmax(power, 1)));
}

static size_t size_between(size_t low, size_t high) {
    size_t middle = (size_t)round(sqrt((double)low * (double)high));
    return middle > low && middle < high ? middle : 0;
}

/* Where the cost came into view too late for three samples of it, one is put in below the top. */
static size_t size_to_fill_in(const struct growth *growth, size_t finished) {
    const struct sample *samples = growth->samples;
    if (finished < 2 || net_cost(growth, &samples[finished - 1]) == 0) {
        return 0;
    }
    size_t lowest = finished - 1;
    while (lowest > 1 && net_cost(growth, &samples[lowest - 1]) != 0) {
        lowest--;
    }
    size_t low = larger(samples[lowest - 1].size, samples[lowest].size / 3);
    return finished - lowest < 3 ? size_between(low, samples[lowest].size) : 0;
}

/* 0 when there is nothing more to learn. */
static size_t next_size(const struct measuring *measuring) {
    const struct growth *growth = measuring->growth;
    const struct sample *samples = growth->samples;
    size_t smallest = shape_smallest(measuring->judging->plan.problem->size, measuring->shape);
    if (growth->count == 0 || samples[0].size != smallest) {
        return smallest;
    }
    size_t finished = 0;
    while (finished < growth->count && sample_is_finished(&samples[finished])) {
        finished++;
    }
    size_t ceiling = finished < growth->count ? samples[finished].size : growth->full_size + 1;
    size_t size = 0;
    if (finished != 0) {
        const struct sample *last = &samples[finished - 1];
        double factor = next_factor(growth, last);
        size = larger((size_t)round(factor * (double)last->size), last->size + 1);
        size =
            smaller(finished == 1 ? larger(size, measuring->first_step) : size, growth->full_size);
        bool is_close = (double)ceiling < 1.3 * (double)last->size;
        size = size < ceiling ? size : is_close ? 0 : size_between(last->size, ceiling);
        size = factor == 1 || size <= last->size ? size_to_fill_in(growth, finished) : size;
    }
    /* A failure that nothing led up to may not come of size at all, which a larger one can show. */
    bool is_abrupt = finished == 0 || net_cost(growth, &samples[finished - 1]) == 0;
    size_t largest = samples[growth->count - 1].size;
    if (size == 0 && is_abrupt && finished < growth->count && growth->count <= finished + 2 &&
        !sample_is_finished(&samples[growth->count - 1]) && largest < growth->full_size) {
        return smaller(2 * largest + 1, growth->full_size);
    }
    return size;
}

static void find_mix(struct text input, double mix[BYTE_VALUES]) {
    memset(mix, 0, BYTE_VALUES * sizeof *mix);
    for (size_t i = 0; i < input.length; i++) {
        mix[(unsigned char)input.bytes[i]] += 1 / (double)input.length;
    }
}

/* A seed also decides such things as a grid's width and its share of walls, anew at each size. So
 * of several seeds, this takes the input whose mix of bytes is nearest the failing one's, leaning
 * to long ones. A shape that was chosen for its cost follows the input that won it the place.
 * Returns the seed, or 0. */
static uint64_t make_alike(const struct measuring *measuring, const struct shape *shape,
                           size_t size, struct writer *out) {
    const struct problem *problem = measuring->judging->plan.problem;
    SCOPED(writer) other = {0};
    uint64_t best_seed = 0;
    double best_distance = INFINITY;
    const size_t seeds = measuring->choice.size != 0 ? SEEDS_TO_CHOOSE : MOST_SEEDS;
    puri_error error;
    for (size_t seed = 1, bytes = 0; seed <= seeds && bytes < MOST_BYTES_MADE; seed++) {
        if (problem->generate(problem->self, shape, seed, size, &other, &error) != PURI_OK) {
            break;
        }
        bytes += other.length;
        double mix[BYTE_VALUES];
        find_mix(must_text(&other), mix);
        double distance = -LEANING_TO_LENGTH * log((double)other.length);
        for (size_t i = 0; i < BYTE_VALUES; i++) {
            distance += fabs(mix[i] - measuring->failing_mix[i]);
        }
        if (distance < best_distance) {
            best_distance = distance;
            best_seed = seed;
            replace_text(out, must_text(&other));
        }
    }
    return best_seed;
}

static bool is_scalable(const struct problem *problem, const struct shape *shape) {
    return 2 * shape_smallest(problem->size, shape) < shape_largest(problem->size, shape);
}

/* The shape itself, or one that is made in the same way; NULL if neither has sizes enough. */
static const struct shape *scalable_form(const struct problem *problem, const struct shape *own) {
    if (!own || is_scalable(problem, own)) {
        return own;
    }
    for (const struct shape *shape = problem->shapes; shape->name; shape++) {
        if (are_made_alike(shape, own) && is_scalable(problem, shape)) {
            return shape;
        }
    }
    return NULL;
}

static bool settle_on_shape(struct measuring *measuring) {
    struct growth *growth = measuring->growth;
    measuring->choice.size = 0;
    measuring->seconds_spent = 0;
    growth->shape = measuring->shape->name;
    growth->full_size = shape_largest(measuring->judging->plan.problem->size, measuring->shape);
    SCOPED(writer) input = {0};
    bool is_made = make_alike(measuring, measuring->shape, growth->full_size, &input) != 0;
    growth->full_length = input.length;
    return is_made;
}

/* NULL when it is time to choose. */
static const struct shape *next_to_try(struct measuring *measuring, double now) {
    const struct bound *sizes = measuring->judging->plan.problem->size;
    struct shape_choice *choice = &measuring->choice;
    while (choice->next->name && measuring->seconds_spent < CHOICE_SECONDS &&
           now < choice->deadline) {
        const struct shape *shape = choice->next++;
        if (shape_takes(sizes, shape, choice->size) &&
            shape_takes(sizes, shape, choice->failing_size)) {
            return shape;
        }
    }
    return NULL;
}

static enum draw draw_at(const struct measuring *measuring, const struct shape *shape, size_t size,
                         struct trial *trial) {
    uint64_t seed = size != 0 ? make_alike(measuring, shape, size, &trial->input) : 0;
    if (seed == 0) {
        return DRAW_NONE_LEFT;
    }
    trial_set_origin(trial, measuring->judging->plan.problem,
                     (struct origin){shape->name, seed, size});
    return DRAW_READY;
}

static enum draw draw(void *source, struct trial *trial) {
    struct measuring *measuring = source;
    if (measuring->choice.size != 0) {
        const struct shape *shape = next_to_try(measuring, measuring->judging->now);
        if (shape) {
            return draw_at(measuring, shape, measuring->choice.size, trial);
        }
        if (!settle_on_shape(measuring)) {
            return DRAW_NONE_LEFT;
        }
    }
    bool may_go_on = measuring->seconds_spent < ALL_SECONDS && ++measuring->draws < MOST_SAMPLES;
    return draw_at(measuring, measuring->shape, may_go_on ? next_size(measuring) : 0, trial);
}

static bool hear(void *source, const struct trial *trial) {
    struct measuring *measuring = source;
    struct shape_choice *choice = &measuring->choice;
    const double cost = cost_of(measuring->growth, trial);
    measuring->seconds_spent += trial->run.seconds;
    /* So short a run can look idle on a busy machine. Neither that nor an obstacle tells its cost.
     */
    if (trial->run.ending == STOPPED_IDLE || trial->verdict == VERDICT_UNDECIDED) {
        return false;
    }
    if (choice->size == 0) {
        add_sample(measuring->growth, trial);
    } else if (cost > CLEARLY_DEARER * choice->highest_cost) {
        choice->highest_cost = cost;
        measuring->shape = choice->next - 1;
        find_mix(must_text(&trial->input), measuring->failing_mix);
    }
    return false;
}

/* Bytes do not tell: a short input may hold a huge number. */
static bool is_small(const struct problem *problem, const struct origin *origin) {
    return origin->size != 0 ? origin->size <= 2 * larger((size_t)problem->size->min, 1)
                             : is_enumerated(origin) && !problem->enumerates_all;
}

/* The failure counts as a run of its shape, unless it has been shrunk. */
static void add_failure(struct growth *growth, const struct report *report) {
    const struct trial *failure = &report->failure;
    if (growth->is_stand_in || failure->origin.size != report->found_at.size) {
        return;
    }
    if ((double)failure->origin.size >= NEARLY_FULL * (double)growth->full_size) {
        growth->least_full_cost = cost_of(growth, failure);
    }
    /* As a sample it would mislead if a run here may go on for longer than it did. */
    if (growth->is_of_memory || failure->run.seconds > RUN_SECONDS) {
        add_sample(growth, failure);
    }
}

static bool begin(struct judging *judging) {
    struct measuring *measuring = judging->state;
    struct report *report = judging->report;
    double now = judging->now;
    const struct problem *problem = judging->plan.problem;
    const struct trial *failure = &report->failure;
    const struct origin *origin = &report->found_at;
    const bool is_of_memory = failure->verdict == VERDICT_MLE;
    const bool is_slow = failure->verdict == VERDICT_TLE && failure->run.ending != STOPPED_IDLE;
    if (!(is_slow || is_of_memory) || !origin->shape || generator_of(problem, origin->shape) ||
        report->hang.cause.kind == &ENDLESS_LOOP) {
        return false;
    }
    const struct shape *own = find_shape(problem->shapes, origin->shape);
    const struct shape *alike = scalable_form(problem, own);
    const struct shape *shape =
        alike ? alike : scalable_form(problem, find_shape(problem->shapes, "random"));
    if (!shape) {
        return false;
    }
    const struct limits limits = judging->screening.usual.limits;
    struct growth *growth = &report->growth;
    *growth = (struct growth){.is_of_memory = is_of_memory,
                              .limit = is_of_memory ? (double)limits.megabytes : limits.seconds,
                              .is_stand_in = shape != own,
                              .is_failure_small = report->passed == 0 || is_small(problem, origin)};
    *measuring =
        (struct measuring){judging, growth, shape, .first_step = origin->size / FIRST_STEP_SHARE};
    find_mix(must_text(&failure->input), measuring->failing_mix);
    if (!alike && origin->size / MIDDLING_SHARE > (size_t)problem->size->min) {
        now += CHOICE_WALL_SECONDS;
        measuring->choice = (struct shape_choice){origin->size / MIDDLING_SHARE, origin->size,
                                                  problem->shapes, .deadline = now};
    } else if (!settle_on_shape(measuring)) {
        return false;
    }
    add_failure(growth, report);
    screening_begin(&judging->screening,
                    (struct search){measuring,
                                    draw,
                                    hear,
                                    {.cutoff = RUN_SECONDS},
                                    .deadline = now + WALL_SECONDS,
                                    .most_lanes = 1,
                                    .limits = {RUN_SECONDS, limits.megabytes}});
    return true;
}

static bool advance(struct judging *judging) {
    const struct measuring *measuring = judging->state;
    struct growth *growth = measuring->growth;
    if (growth->count != 0 &&
        growth->samples[0].size ==
            shape_smallest(measuring->judging->plan.problem->size, measuring->shape)) {
        growth_conclude(growth);
    }
    /* A machine too busy to get beyond the cheap runs has measured mostly noise. */
    if (growth->trend == TREND_POWER && judging->screening.is_cut_short &&
        measuring->seconds_spent < RUN_SECONDS) {
        growth->trend = TREND_UNCLEAR;
    }
    return false;
}

const struct phase_steps MEASURING_PHASE = {sizeof(struct measuring), begin, advance, NULL};
