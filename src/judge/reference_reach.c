#include "judge/reference_reach.h"

#include "base/bits.h"
#include "base/sizes.h"

#include <math.h>

/* Every reference is given this long for a user's own file, and to show that it starts. */
static const double PATIENT_SECONDS = 30;
static const double SMALL_CASE_SECONDS = 1;
static const double QUICK_SECONDS = 0.05;
static const double STARTS_ALLOWED = 3;

static size_t record_index(const struct trial *trial) {
    return trial->shapes != 0 ? lowest_bit(trial->shapes) : MOST_SHAPES;
}

static bool reaches(size_t length, size_t shortest) {
    return shortest != 0 && length >= shortest;
}

static bool is_worth_asking(const struct reference_reach *reach, const struct trial *trial) {
    const struct reach_record *record = &reach->of_shape[record_index(trial)];
    const size_t length = trial->input.length;
    const bool was_slow = reaches(length, record->shortest_slow);
    if (reach->slow_budget <= 0) {
        return !was_slow && length <= record->longest_quick;
    }
    bool is_far_beyond = reaches(length, reach->overall.shortest_unmanaged) &&
                         length / 2 > reach->overall.longest_managed;
    return !is_far_beyond && !reaches(length, record->shortest_unmanaged) &&
           (trial->name || !was_slow);
}

double reach_seconds(const struct reference_reach *reach, const struct trial *trial) {
    if (is_users_own(trial->name, &trial->origin) || !reach->has_run) {
        return fmax(PATIENT_SECONDS, reach->limit);
    }
    /* A simplification is of an input that has been answered, or that needs no answer. */
    if (trial->origin.shape && !is_worth_asking(reach, trial)) {
        return 0;
    }
    double least = fmax(SMALL_CASE_SECONDS, STARTS_ALLOWED * reach->start_seconds);
    return trial->scale == SCALE_SMALL ? least : fmax(least, reach->limit);
}

static void note_in(struct reach_record *record, size_t length, bool is_managed, bool is_quick) {
    if (is_quick) {
        record->longest_quick = larger(record->longest_quick, length);
    } else if (!reaches(length, record->shortest_slow)) {
        record->shortest_slow = length;
    }
    if (is_managed) {
        record->longest_managed = larger(record->longest_managed, length);
    } else if (!reaches(length, record->shortest_unmanaged)) {
        record->shortest_unmanaged = length;
    }
}

void reach_note(struct reference_reach *reach, const struct trial *trial, const struct run *run) {
    const bool is_managed = run->ending == ENDED_BY_ITSELF && !run->was_refused_memory;
    if (run_succeeded(run) && reach->start_seconds == 0) {
        reach->start_seconds = fmin(run->seconds, reach->limit);
    }
    reach->has_run = true;
    const bool is_quick =
        is_managed && run->seconds <= fmax(QUICK_SECONDS, STARTS_ALLOWED * reach->start_seconds);
    reach->slow_budget -= is_quick ? 0 : fmax(run->seconds, QUICK_SECONDS);
    if (trial->origin.shape) {
        note_in(&reach->overall, trial->input.length, is_managed, is_quick);
        note_in(&reach->of_shape[record_index(trial)], trial->input.length, is_managed, is_quick);
    }
}
