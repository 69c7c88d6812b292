#include "problems/median/median_heaps.h"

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

bool median_heaps_open(struct median_heaps *heaps, size_t count, struct arena *arena) {
    const size_t room = count / 2 + 2;
    heaps->lower = (struct heap){arena_take(arena, room, sizeof(int32_t)), 0};
    heaps->upper = (struct heap){arena_take(arena, room, sizeof(int32_t)), 0};
    return heaps->lower.items && heaps->upper.items;
}

/* The halves grow in turn. A value goes through the other half first, which keeps it if it belongs
 * there and gives up its innermost value instead. */
void median_heaps_add(struct median_heaps *heaps, const int32_t *values, size_t count,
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
