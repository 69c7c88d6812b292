/* Idea: a new value moves the median by at most one place in sorted order, so nothing needs
 * sorting: it is enough to find the median's neighbour on either side. For small values a tally of
 * each value's copies does that (median_tally.c). For any values two heaps do, one for the lower
 * half and one for the upper (median_heaps.c).
 *
 * Why it is right: among n values the median has (n - 1) / 2 others before it. An arrival raises
 * that number by 0 or 1, and the number that really are before the old median by 0 or 1, so the two
 * differ by at most one.
 *
 * Cost: O(n) time with the tally; O(n log n) time and O(n) memory with the heaps. */
#include "puri/median.h"

#include "base/failure.h"
#include "base/witness.h"
#include "problems/median/median_rules.h"
#include "problems/median/running_median.h"

#include <string.h>

bool running_median_open(struct running_median *running, const int32_t *values, size_t count,
                         struct arena *arena) {
    *running = (struct running_median){0};
    if (!median_tally_holds(values, count)) {
        return median_heaps_open(&running->heaps, count, arena);
    }
    running->tally = median_tally_new(values[0], arena);
    return running->tally != NULL;
}

void running_median_add(struct running_median *running, const int32_t *values, size_t count,
                        int32_t *medians) {
    if (running->tally) {
        median_tally_add(running->tally, values, count, medians);
    } else {
        median_heaps_add(&running->heaps, values, count, medians);
    }
}

puri_status puri_median_solve(const int32_t *values, size_t count, int32_t *medians,
                              puri_error *error) {
    puri_status status = bound_check_count(&MEDIAN_COUNT, count, error);
    if (status != PURI_OK) {
        return status;
    }
    struct arena scratch = {0};
    struct running_median running;
    if (running_median_open(&running, values, count, &scratch)) {
        running_median_add(&running, values, count, medians);
    } else {
        status = fail_no_memory(error);
    }
    arena_release(&scratch);
    return status;
}

puri_status puri_median_explain(const int32_t *values, size_t count, puri_median_witness **witness,
                                puri_error *error) {
    *witness = NULL;
    puri_status status = bound_check_count(&MEDIAN_COUNT, count, error);
    if (status != PURI_OK) {
        return status;
    }
    puri_median_witness *found = witness_new(sizeof *found);
    int32_t *lists = found ? arena_take(witness_arena(found), 2 * count, sizeof *lists) : NULL;
    if (!lists || puri_median_solve(values, count, lists + count, error) != PURI_OK) {
        puri_witness_free(found);
        return fail_no_memory(error);
    }
    memcpy(lists, values, count * sizeof *lists);
    *found = (puri_median_witness){count, .values = lists, .medians = lists + count};
    *witness = found;
    return PURI_OK;
}
