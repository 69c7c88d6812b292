#include "base/bound.h"

#include "base/failure.h"

#include <stdio.h>

long long bound_lowest(const struct bound *bound, enum reach reach) {
    return reach == REACH_CONTEST ? bound->min : bound->floor;
}

long long bound_highest(const struct bound *bound, enum reach reach) {
    if (reach == REACH_CONTEST) {
        return bound->max;
    }
    if (reach == REACH_SOLVING) {
        return bound->cap;
    }
    if (bound->drawn != 0) {
        return bound->drawn;
    }
    return bound->max < bound->cap / 2 ? 2 * bound->max : bound->cap;
}

puri_status bound_refuse(const struct bound *bound, enum reach reach, bool is_above,
                         const char *found, puri_error *error) {
    long long highest = bound_highest(bound, reach);
    if (!is_above || reach == REACH_CONTEST || bound->cap == bound->max) {
        return fail(error, PURI_INVALID_INPUT, N_("expected %s from %lld to %lld, found %s"),
                    bound->name, bound_lowest(bound, reach), highest, found);
    }
    if (reach == REACH_DRAWING) {
        return fail(error, PURI_TOO_LARGE,
                    N_("expected %s to be at most %lld (the cap of explain), found %s"),
                    bound->name, highest, found);
    }
    return fail(error, PURI_TOO_LARGE, N_("expected %s to be at most %lld (puri's cap), found %s"),
                bound->name, highest, found);
}

puri_status bound_check(const struct bound *bound, long long value, puri_error *error) {
    if (value >= bound->floor && value <= bound->cap) {
        return PURI_OK;
    }
    char found[24];
    snprintf(found, sizeof found, "%lld", value);
    return bound_refuse(bound, REACH_SOLVING, value > bound->cap, found, error);
}

puri_status bound_check_count(const struct bound *bound, size_t count, puri_error *error) {
    if (count <= (unsigned long long)bound->cap) {
        return bound_check(bound, (long long)count, error);
    }
    char found[24];
    snprintf(found, sizeof found, "%zu", count);
    return bound_refuse(bound, REACH_SOLVING, true, found, error);
}
