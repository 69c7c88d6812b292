/* How the value that a function has returned is held to the expected one. Both are JSON, or what a
 * language writes for a value that JSON lacks, such as NaN. */
#ifndef PURI_VALUES_H
#define PURI_VALUES_H

#include "judge/comparison.h"

/* As compare_by. Unless the rule has a tolerance, real numbers are held to LeetCode's. That
 * many levels of a list may come in any order. */
puri_status compare_values(const struct comparison *rule, unsigned unordered, struct text expected,
                           struct text output, puri_error *objection);

#endif
