/* median: the middle of all values so far, after each arrival. */
#ifndef PURI_MEDIAN_H
#define PURI_MEDIAN_H

#include "puri.h"

/* Sets medians[i] to the median of values[0] to values[i]: of two middle values, the lower. `count`
 * is from 1 to 20,000,000, and `medians` may be `values` itself. Takes O(count) time and under
 * 300 kB if all values fit in 16 bits; else O(count log count) time and 4 bytes for each value. */
PURI_API puri_status puri_median_solve(const int32_t *values, size_t count, int32_t *medians,
                                       puri_error *error);

typedef struct puri_median_witness {
    size_t count;
    const int32_t *values;  /* in order of arrival */
    const int32_t *medians; /* after each of them */
} puri_median_witness;

/* The same, with both lists side by side. Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_median_explain(const int32_t *values, size_t count,
                                         puri_median_witness **witness, puri_error *error);

#endif
