/* Idea: only the middle of the sorted order is asked for, so nothing needs sorting. Keep the lower
 * half of the values in a heap with its greatest on top, and the upper half in a heap with its
 * least on top. The median is the top of the lower half.
 *
 * Why it is right: a half only ever gains the innermost of the other half's values and the new one,
 * so no lower value exceeds an upper one. The halves grow in turn, the lower first, so it always
 * has just the values up to the median.
 *
 * Cost: O(n log n) time and O(n) memory. Where all values fit in 16 bits, `solve` counts their
 * copies instead, in O(n) time (fast/median_tally.c). */
#include "puri/median.h"

#include "base/failure.h"
#include "base/witness.h"
#include "problems/median/median_rules.h"
#include "problems/median/running_median.h"

#include <string.h>

/* Reverses the order of values. Unlike negation, it cannot overflow. */
static int32_t mirrored(int32_t value) {
    return -1 - value;
}

static void push(struct heap *heap, int32_t item) {
    size_t hole = ++heap->count;
    for (; hole > 1 && item < heap->items[hole / 2]; hole /= 2) {
        heap->items[hole] = heap->items[hole / 2];
    }
    heap->items[hole] = item;
}

/* As if `item` were pushed and the least item then popped. */
static int32_t exchange(const struct heap *heap, int32_t item) {
    int32_t *const items = heap->items;
    if (heap->count == 0 || item <= items[1]) {
        return item;
    }
    const int32_t least = items[1];
    size_t hole = 1;
    for (size_t child = 2; child <= heap->count; hole = child, child *= 2) {
        child += child < heap->count && items[child + 1] < items[child];
        if (item <= items[child]) {
            break;
        }
        items[hole] = items[child];
    }
    items[hole] = item;
    return least;
}

/* For `count` values in all. False if memory has run out. */
static bool open_heaps(struct median_heaps *heaps, size_t count, struct arena *arena) {
    const size_t room = count / 2 + 2;
    heaps->lower = (struct heap){arena_take(arena, room, sizeof(int32_t)), 0};
    heaps->upper = (struct heap){arena_take(arena, room, sizeof(int32_t)), 0};
    return heaps->lower.items && heaps->upper.items;
}

/* The halves grow in turn. A value goes through the other half first, which keeps it if it belongs
 * there and gives up its innermost value instead. */
static void add_to_heaps(struct median_heaps *heaps, const int32_t *values, size_t count,
                         int32_t *medians) {
    for (size_t i = 0; i < count; i++) {
        if (heaps->lower.count == heaps->upper.count) {
            push(&heaps->lower, mirrored(exchange(&heaps->upper, values[i])));
        } else {
            push(&heaps->upper, mirrored(exchange(&heaps->lower, mirrored(values[i]))));
        }
        medians[i] = mirrored(heaps->lower.items[1]);
    }
}

bool running_median_open(struct running_median *running, const int32_t *values, size_t count,
                         struct arena *arena) {
    *running = (struct running_median){0};
    if (!median_tally_holds(values, count)) {
        return open_heaps(&running->heaps, count, arena);
    }
    running->tally = median_tally_new(values[0], arena);
    return running->tally != NULL;
}

void running_median_add(struct running_median *running, const int32_t *values, size_t count,
                        int32_t *medians) {
    if (running->tally) {
        median_tally_add(running->tally, values, count, medians);
    } else {
        add_to_heaps(&running->heaps, values, count, medians);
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
    struct arena scratch = {0};
    struct median_heaps heaps;
    puri_median_witness *found = witness_new(sizeof *found);
    int32_t *lists = witness_take(found, 2 * count, sizeof *lists);
    if (lists && open_heaps(&heaps, count, &scratch)) {
        memcpy(lists, values, count * sizeof *lists);
        add_to_heaps(&heaps, values, count, lists + count);
        *found = (puri_median_witness){count, .values = lists, .medians = lists + count};
        *witness = found;
    } else {
        puri_witness_free(found);
        status = fail_no_memory(error);
    }
    arena_release(&scratch);
    return status;
}
