#include "judge/obstacles.h"

#include "base/sizes.h"
#include "memory/must.h"

#include <math.h>

enum { TINY_SHARE_OF_SIZES = 8, TINY_BYTES = 500 };
enum {
    STOPS_BEFORE_BARRING = 3,
    MOST_CLOSE_CALLS = 3,
    BARRED_PER_PASS = 10,
    FORGIVEN_BARRED = 300
};

static const double LEEWAY = 3;
static const double HANG_SECONDS = 4; /* leaves room for a table that is filled at the start */
static const double CLOSE_SHARE = 0.7;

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

void obstacles_note(struct obstacles *obstacles, const struct plan *plan, const struct trial *trial,
                    struct report *report) {
    const bool is_stop = trial->verdict == VERDICT_UNJUDGED;
    const bool is_close_call = plan->has_rough_clock && trial->verdict == VERDICT_AC &&
                               trial->run.seconds > CLOSE_SHARE * plan->limits.seconds;
    if (!is_stop && !is_close_call) {
        return;
    }
    struct trial *kept = &report->obstructed;
    const bool is_more_telling =
        is_stop ? obstacles->stops == 0 || trial->input.length < kept->input.length
                : obstacles->stops == 0 && trial->run.seconds > kept->run.seconds;
    if (is_more_telling) {
        trial_set_case(
            kept, &(struct test_case){.origin = trial->origin, .input = must_text(&trial->input)});
        kept->run = trial->run;
        kept->run.obstacle = is_stop ? trial->run.obstacle : OBSTACLE_TIME;
        kept->errors.length = 0;
        write_bytes(&kept->errors, must_text(&trial->errors).bytes, trial->errors.length);
    }
    obstacles->stops += is_stop;
    obstacles->close_calls += is_close_call;
    report->unjudged++;
}

bool obstacles_bar(const struct obstacles *obstacles, const struct report *report,
                   const struct trial *trial) {
    /* Filling the memory takes many seconds each time. */
    const bool is_dear = report->obstructed.run.obstacle == OBSTACLE_MEMORY;
    return obstacles->stops >= (is_dear ? 1 : STOPS_BEFORE_BARRING) &&
           trial->input.length >= report->obstructed.input.length;
}

bool obstacles_end_search(const struct obstacles *obstacles, const struct report *report) {
    return obstacles->close_calls >= MOST_CLOSE_CALLS ||
           report->unjudged > FORGIVEN_BARRED + BARRED_PER_PASS * report->passed;
}
