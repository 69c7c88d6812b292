#include "judge/reference_reach.h"

#include "base/bits.h"

#include <math.h>

/* Every reference is given this long for a user's own file, and to show that it starts. */
static const double PATIENT_SECONDS = 30;
static const double SMALL_CASE_SECONDS = 1;
static const double QUICK_SECONDS = 0.05;
static const double STARTS_ALLOWED = 3;

static size_t record_index(const struct trial *trial) {
    return trial->shapes != 0 ? lowest_bit(trial->shapes) : MOST_SHAPES;
}

/* An input most often opens with its size, and may be nothing else: 60 outweighs 12. */
static uint64_t weight_of(const struct trial *trial) {
    uint64_t weight = trial->input.length;
    for (size_t i = 0; i < sizeof(uint32_t); i++) {
        weight =
            weight << 8 | (i < trial->input.length ? (unsigned char)trial->input.buffer[i] : 0);
    }
    return weight;
}

bool reach_has_managed(const struct reference_reach *reach, const struct trial *trial) {
    return weight_of(trial) <= reach->overall.heaviest_managed;
}

static bool reaches(uint64_t weight, uint64_t lightest) {
    return lightest != 0 && weight >= lightest;
}

static bool deserves_patience(const struct reference_reach *reach, const struct trial *trial) {
    return is_users_own(trial->name, &trial->origin) || !reach->has_run;
}

bool reach_is_worth_asking(const struct reference_reach *reach, const struct trial *trial) {
    /* A simplification is of an input that has been answered, or that needs no answer. */
    if (deserves_patience(reach, trial) || !trial->origin.shape) {
        return true;
    }
    const struct reach_record *record = &reach->of_shape[record_index(trial)];
    const uint64_t weight = weight_of(trial);
    const bool was_slow = reaches(weight, record->lightest_slow);
    if (reach->slow_budget <= 0) {
        return !was_slow &&
               (weight <= record->heaviest_quick || !reaches(weight, reach->overall.lightest_slow));
    }
    bool is_far_beyond = reaches(weight, reach->overall.lightest_unmanaged) &&
                         weight / 2 > reach->overall.heaviest_managed;
    return !is_far_beyond && !reaches(weight, record->lightest_unmanaged) &&
           (trial->name || !was_slow);
}

double reach_seconds(const struct reference_reach *reach, const struct trial *trial) {
    if (deserves_patience(reach, trial)) {
        return fmax(PATIENT_SECONDS, reach->limit);
    }
    double least = fmax(SMALL_CASE_SECONDS, STARTS_ALLOWED * reach->start_seconds);
    return trial->scale == SCALE_SMALL ? least : fmax(least, reach->limit);
}

static void note_in(struct reach_record *record, uint64_t weight, bool is_managed, bool is_quick) {
    if (is_quick) {
        record->heaviest_quick = weight > record->heaviest_quick ? weight : record->heaviest_quick;
    } else if (!reaches(weight, record->lightest_slow)) {
        record->lightest_slow = weight;
    }
    if (is_managed) {
        record->heaviest_managed =
            weight > record->heaviest_managed ? weight : record->heaviest_managed;
    } else if (!reaches(weight, record->lightest_unmanaged)) {
        record->lightest_unmanaged = weight;
    }
}

void reach_note(struct reference_reach *reach, const struct trial *trial, const struct run *run) {
    const bool is_managed = run_got_through(run);
    if (run_succeeded(run) && reach->start_seconds == 0) {
        reach->start_seconds = fmin(run->seconds, reach->limit);
    }
    reach->has_run = true;
    const bool is_quick =
        is_managed && run->seconds <= fmax(QUICK_SECONDS, STARTS_ALLOWED * reach->start_seconds);
    reach->slow_budget -= is_quick ? 0 : fmax(run->seconds, QUICK_SECONDS);
    if (trial->origin.shape) {
        note_in(&reach->overall, weight_of(trial), is_managed, is_quick);
        note_in(&reach->of_shape[record_index(trial)], weight_of(trial), is_managed, is_quick);
    }
}
