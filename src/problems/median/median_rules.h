/* The bounds and the instance of median. */
#ifndef PURI_MEDIAN_RULES_H
#define PURI_MEDIAN_RULES_H

#include "base/bound.h"

enum { MEDIAN_MOST_VALUES = 100000, MEDIAN_GREATEST = 10000, MEDIAN_LEAST = -MEDIAN_GREATEST };

static const struct bound MEDIAN_COUNT = {"N",        N_("the number of values"),
                                          .min = 1,   .max = MEDIAN_MOST_VALUES,
                                          .floor = 1, .cap = 20000000};

static const struct bound MEDIAN_VALUE = {"value",
                                          N_("an integer"),
                                          .min = MEDIAN_LEAST,
                                          .max = MEDIAN_GREATEST,
                                          .floor = INT32_MIN,
                                          .cap = INT32_MAX,
                                          .drawn = INT32_MAX};

struct median_instance {
    size_t count;
    const int32_t *values;
};

#endif
