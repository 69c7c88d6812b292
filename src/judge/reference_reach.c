#include "judge/reference_reach.h"

#include "base/bits.h"
#include "memory/must.h"

#include <math.h>

enum { MOST_GLANCES = 12, MODEST_DIGITS = 5, BITS_BELOW_LENGTH = 32 };

/* Every reference is given this long for a user's own file. */
static const double PATIENT_SECONDS = 30;
static const double SMALL_CASE_SECONDS = 1;
static const double QUICK_SECONDS = 0.05;
static const double STARTS_ALLOWED = 3;
static const double LEAST_HANG_SECONDS = 0.02;
static const double NOISE_SECONDS = 0.005;
static const double OVERDUE = 6;

static size_t record_index(const struct trial *trial) {
    return trial->shapes != 0 && !is_enumerated(&trial->origin) ? lowest_bit(trial->shapes)
                                                                : MOST_SHAPES;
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

static bool is_worth_asking(const struct reference_reach *reach, const struct trial *trial) {
    /* A simplification is of an input that has been answered, or that needs no answer. */
    if (is_users_own(trial->name, &trial->origin) || !trial->origin.shape ||
        reference_hangs(reach)) {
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
    if (is_users_own(trial->name, &trial->origin)) {
        return fmax(PATIENT_SECONDS, reach->limit);
    }
    const double least = fmax(SMALL_CASE_SECONDS, STARTS_ALLOWED * reach->start_seconds);
    const bool is_brief = trial->scale == SCALE_SMALL && reach->start_seconds != 0;
    const double usual = is_brief ? least : fmax(least, reach->limit);
    if (!reference_hangs(reach)) {
        return usual;
    }
    const double longest = (double)(reach->overall.heaviest_managed >> BITS_BELOW_LENGTH);
    const double growth = fmax((double)trial->input.length / fmax(longest, LONGEST_SMALL_INPUT), 1);
    return fmin(fmax(OVERDUE * reach->slowest_answer, LEAST_HANG_SECONDS) * growth, usual);
}

static double quick_seconds(const struct reference_reach *reach) {
    return fmax(QUICK_SECONDS, STARTS_ALLOWED * reach->start_seconds);
}

/* A brute force may be quick on a larger input of an easier shape, or on a longer one of a smaller
 * size. But it is never stuck on the tiny inputs of the enumeration and quick on others. */
static bool outweighs_stuck(const struct reference_reach *reach, const struct trial *trial) {
    const struct reach_record *own = &reach->of_shape[record_index(trial)];
    const uint64_t half = weight_of(trial) / 2;
    return reaches(half, reach->of_shape[MOST_SHAPES].lightest_stuck) ||
           (reaches(half, own->lightest_stuck) && trial->origin.size >= own->stuck_size);
}

/* Once it has been stuck, glances tell a hang from a brute force: most of all, at heavier inputs.
 */
double reach_first_seconds(const struct reference_reach *reach, const struct trial *trial) {
    if (is_worth_asking(reach, trial)) {
        return reach_seconds(reach, trial);
    }
    const size_t most = outweighs_stuck(reach, trial) ? 2 * MOST_GLANCES : MOST_GLANCES;
    const bool may_tell = !reach->has_been_slow && reach->time_outs < most &&
                          trial->input.length <= LONGEST_SMALL_INPUT;
    return may_tell ? quick_seconds(reach) : 0;
}

bool reference_slows_down(const struct reference_reach *reach) {
    return !reference_hangs(reach) &&
           (reach->has_been_slow ||
            reach->slowest_answer > 2 * reach->start_seconds + NOISE_SECONDS);
}

bool may_be_merely_slow(const struct reference_reach *reach, const struct trial *trial) {
    const bool is_tiny =
        reach->of_shape[MOST_SHAPES].lightest_stuck != 0 || is_slight(must_text(&trial->input));
    return reach->start_seconds != 0 && !reference_hangs(reach) &&
           (reference_slows_down(reach) || !is_tiny) && !is_users_own(trial->name, &trial->origin);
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

void reach_note(struct reference_reach *reach, const struct trial *trial, const struct run *run,
                bool is_managed) {
    if (run_succeeded(run) && reach->start_seconds == 0) {
        reach->start_seconds = fmin(run->seconds, reach->limit);
    }
    const bool is_small = trial->scale == SCALE_SMALL;
    const bool is_quick = is_managed && run->seconds <= quick_seconds(reach);
    reach->slow_budget -= is_quick ? 0 : fmax(run->seconds, QUICK_SECONDS);
    reach->slowest_answer = fmax(reach->slowest_answer, is_quick ? run->seconds : 0);
    reach->has_been_slow |= is_small && is_managed && !is_quick;
    if (!trial->origin.shape) {
        return;
    }
    struct reach_record *record = &reach->of_shape[record_index(trial)];
    note_in(&reach->overall, weight_of(trial), is_managed, is_quick);
    note_in(record, weight_of(trial), is_managed, is_quick);
    reach->has_passed_stuck |= is_quick && outweighs_stuck(reach, trial);
    reach->time_outs += run->ending == STOPPED_FOR_TIME;
    if (is_small && !is_managed && !is_varied(&trial->origin) &&
        !reaches(weight_of(trial), record->lightest_stuck) &&
        has_only_small_numbers(must_text(&trial->input), MODEST_DIGITS)) {
        record->lightest_stuck = weight_of(trial);
        record->stuck_size = trial->origin.size;
    }
}
